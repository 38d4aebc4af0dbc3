// Grades a book's puzzles and puts them in order.
#include <algorithm>
#include <utility>

#include "sheets/book/book.hpp"

namespace quadrille::sheets {

BookPuzzle book_puzzle(dominosa::Board board, const dominosa::Report& report,
                       const Context& context) {
  BookPuzzle puzzle{std::move(board), report.solutions.at(0), report.count};
  if (report.verdict == dominosa::Verdict::unique) {
    puzzle.count = 1;
    if (puzzle.board.copies() == 1) puzzle.rating = rate(puzzle.board, context);
  }
  return puzzle;
}

void sort_by_difficulty(std::vector<BookPuzzle>& puzzles) {
  std::ranges::stable_sort(puzzles, {}, [](const BookPuzzle& puzzle) {
    return puzzle.rating ? std::pair(puzzle.rating->grade, puzzle.rating->score)
                         : std::pair(dominosa::Grade::ambiguous, puzzle.board.cell_count());
  });
}

}  // namespace quadrille::sheets

// A book of Dominosa puzzles, laid out for print on demand: a title page, a copyright page, the
// rules, the puzzles, the answers, and pages for notes up to an even count.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "quadrille/context.hpp"
#include "quadrille/dominosa/reasoning.hpp"
#include "quadrille/dominosa/solve.hpp"
#include "sheets/layout/lengths.hpp"

namespace quadrille::sheets {

inline constexpr int kMaxBookPuzzles = 10'000;
inline constexpr int kMaxBookPages = 2'000;

struct BookPuzzle {
  dominosa::Board board;
  dominosa::Solution solution;  // the one that the answers show
  std::optional<Count> count;   // of solutions, if it is known
  // Only for a board with one solution and no equal dominoes.
  std::optional<dominosa::Rating> rating;
};

// A board that passed its check, with its grade.
BookPuzzle book_puzzle(dominosa::Board board, const dominosa::Report& report,
                       const Context& context = {});

// Sorts from easy to hard. Equally hard puzzles keep their order, and ungraded ones go last.
void sort_by_difficulty(std::vector<BookPuzzle>& puzzles);

struct BookOptions {
  Extent page = kA4;
  double margin = kInch / 2;     // at the top, the foot and the outer edge
  std::optional<double> gutter;  // the inner margin; by default it suits the page count
  std::optional<int> per_page;   // 1, 2, 4 or 6; by default, as many as stay roomy
  std::optional<int> pages;      // the exact page count, which is even
  bool pips = false;
  bool large_print = false;  // no text is below 16 pt
  bool loose = false;        // only the puzzles and the answers, on sheets that are not bound
  std::string title = "Dominosa";
  std::optional<std::string> subtitle;  // by default, the number of puzzles and their grades
  std::string author;
  std::string front;  // the text of the copyright page
};

// The narrowest gutter that print-on-demand services accept for that many pages.
double least_gutter(int pages);
inline constexpr double kLeastMargin = kInch / 4;

// Throws InputError if the board would be too small to read in such a book.
void require_legible(Canvas& canvas, const dominosa::Board& board, const BookOptions& options);

// The most puzzles, of the same sizes as these, that `options.pages` pages hold. Throws InputError
// if that is none.
int puzzles_to_fill(Canvas& canvas, std::span<const BookPuzzle> like, const BookOptions& options);

struct BookFacts {
  int pages = 0;
  int per_page = 0;
  double gutter = 0;
};

// Draws the puzzles in the order given. Throws InputError if the options cannot be met.
BookFacts draw_book(Canvas& canvas, std::span<const BookPuzzle> puzzles, const BookOptions& options,
                    const Context& context = {});

}  // namespace quadrille::sheets

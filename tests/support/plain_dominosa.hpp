// Dominosa by the plainest means, as an oracle for the fast methods. Practical up to order 9.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::test {

// Covers the first free cell in each of two ways, and recurses.
class PlainDominosa {
 public:
  using Visitor = std::function<void(const dominosa::Solution&)>;

  explicit PlainDominosa(const dominosa::Board& board)
      : numbers_(board.numbers()), solution_(dominosa::blank_solution(board)) {
    for (const auto& piece : board.pieces()) stock_[piece.domino] = piece.copies;
  }

  void for_each(const Visitor& visit, int cell = 0) {
    using dominosa::Link;
    while (cell < solution_.area() && solution_[cell] != Link::undecided) ++cell;
    if (cell == solution_.area()) return visit(solution_);
    for (const bool down : {false, true}) {
      const dominosa::Placement placement{numbers_.position(cell), down};
      const Position other = placement.other_cell();
      if (!numbers_.contains(other) || solution_[other] != Link::undecided) continue;
      int& left = stock_[dominosa::Domino::of(numbers_[cell], numbers_[other])];
      if (left == 0) continue;
      --left;
      dominosa::place(solution_, placement);
      for_each(visit, cell + 1);
      solution_[cell] = solution_[other] = Link::undecided;
      ++left;
    }
  }

 private:
  Grid<dominosa::Number> numbers_;
  dominosa::Solution solution_;
  std::map<dominosa::Domino, int> stock_;
};

inline std::uint64_t count_plainly(const dominosa::Board& board) {
  std::uint64_t found = 0;
  PlainDominosa(board).for_each([&](const dominosa::Solution&) { ++found; });
  return found;
}

// Whether the links pair up all cells into exactly the board's pieces.
inline bool solves(const dominosa::Solution& solution, const dominosa::Board& board) {
  const auto& numbers = board.numbers();
  if (solution.size() != numbers.size()) return false;
  dominosa::Solution rebuilt = dominosa::blank_solution(board);
  std::map<dominosa::Domino, int> used;
  for (int cell = 0; cell < numbers.area(); ++cell) {
    const bool down = solution[cell] == dominosa::Link::down;
    if (!down && solution[cell] != dominosa::Link::right) continue;
    const dominosa::Placement placement{numbers.position(cell), down};
    if (!numbers.contains(placement.other_cell())) return false;
    dominosa::place(rebuilt, placement);
    ++used[dominosa::Domino::of(numbers[cell], numbers[placement.other_cell()])];
  }
  std::map<dominosa::Domino, int> wanted;
  for (const auto& piece : board.pieces()) wanted[piece.domino] = piece.copies;
  return rebuilt == solution && used == wanted;
}

}  // namespace quadrille::test

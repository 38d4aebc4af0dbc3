#include "nets/stacked/stack.hpp"

#include <algorithm>
#include <optional>

namespace quadrille::nets {
namespace {

Stack flipped_left_right(Stack stack) {
  for (int& shift : stack.shifts) shift = -shift;
  return {std::move(stack.shifts), kMaxShift - stack.top, kMaxShift - stack.bottom};
}

Stack turned_half(Stack stack) {
  std::ranges::reverse(stack.shifts);
  return {std::move(stack.shifts), kMaxShift - stack.bottom, kMaxShift - stack.top};
}

// Whether one of the images that keep rows as rows is greater than `other`.
bool has_image_above(const Stack& stack, const Stack& other) {
  const Stack half = turned_half(stack);
  return stack > other || half > other || flipped_left_right(stack) > other ||
         flipped_left_right(half) > other;
}

// The stack that a connected figure of 4N+2 squares is, if it is one.
std::optional<Stack> as_stack(const Figure& figure) {
  const auto squares = figure.squares();
  const int rows = figure.area() / kRowLength;
  if (figure.size().rows != rows + 2) return std::nullopt;
  Stack stack;
  int column = squares[1].column;
  stack.top = squares.front().column - column;
  for (int row = 1; row <= rows; ++row) {
    const Position first = squares[row * kRowLength - kMaxShift];
    const Position last = squares[static_cast<std::size_t>(row) * kRowLength];
    if (first.row != row || last != Position{row, first.column + kMaxShift}) return std::nullopt;
    if (row > 1) stack.shifts.push_back(first.column - column);
    column = first.column;
  }
  stack.bottom = squares.back().column - column;
  return stack;
}

int width_of(const Stack& stack) {
  int start = 0;
  int low = 0;
  int high = 0;
  for (const int shift : stack.shifts) {
    start += shift;
    low = std::min(low, start);
    high = std::max(high, start);
  }
  return high - low + kRowLength;
}

}  // namespace

void lay_out(const Stack& stack, const Lattice& lattice, std::vector<int>& cells) {
  int start = lattice.origin();
  cells.assign(1, start + lattice.step(kNorth) + stack.top);
  for (std::size_t row = 0; row <= stack.shifts.size(); ++row) {
    if (row > 0) start += lattice.step(kSouth) + stack.shifts[row - 1];
    for (int square = 0; square < kRowLength; ++square) cells.push_back(start + square);
  }
  cells.push_back(start + lattice.step(kSouth) + stack.bottom);
}

bool is_greatest_image(const Stack& stack, const Lattice& lattice, std::span<const int> cells) {
  if (has_image_above(stack, stack)) return false;
  // A figure in a square frame may be stacked by columns as well.
  const int height = static_cast<int>(stack.shifts.size()) + 3;
  if (width_of(stack) != height) return true;
  const std::optional<Stack> by_columns = as_stack(apply(Move::transpose, lattice.figure(cells)));
  return !by_columns || !has_image_above(*by_columns, stack);
}

}  // namespace quadrille::nets

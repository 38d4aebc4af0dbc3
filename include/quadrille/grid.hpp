#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace quadrille {

/// A cell's place, counted from 0 at the top left.
struct Position {
  int row = 0;
  int column = 0;
  friend auto operator<=>(const Position&, const Position&) = default;
};

/// The shape of a rectangle.
struct Size {
  int rows = 0;
  int columns = 0;
  friend auto operator<=>(const Size&, const Size&) = default;
};

/// A rectangle of cells, stored in reading order. An index is `row * columns() + column`.
template <class Cell>
class Grid {
 public:
  Grid() = default;
  /// Every cell is `fill`. Neither side may be negative, and the area must fit an int.
  explicit Grid(Size size, const Cell& fill = {})
      : size_(size), cells_(static_cast<std::size_t>(size.rows) * size.columns, fill) {}

  /// The shape, and the number of cells.
  Size size() const { return size_; }
  int rows() const { return size_.rows; }
  int columns() const { return size_.columns; }
  int area() const { return size_.rows * size_.columns; }

  /// Whether the position is inside the rectangle.
  bool contains(Position at) const {
    return at.row >= 0 && at.row < rows() && at.column >= 0 && at.column < columns();
  }
  /// The index of a position that is inside.
  int index(Position at) const { return at.row * columns() + at.column; }
  /// The position of an index below area().
  Position position(int index) const { return {index / columns(), index % columns()}; }

  /// One cell. Bounds are not checked.
  Cell& operator[](int index) { return cells_[index]; }
  const Cell& operator[](int index) const { return cells_[index]; }
  Cell& operator[](Position at) { return cells_[index(at)]; }
  const Cell& operator[](Position at) const { return cells_[index(at)]; }
  /// All cells in reading order, until the grid is reshaped or destroyed.
  std::span<Cell> cells() { return cells_; }
  std::span<const Cell> cells() const { return cells_; }

  /// Changes the shape. The cells keep their reading order, and the storage is reused.
  void reshape(Size size) {
    size_ = size;
    cells_.resize(static_cast<std::size_t>(size.rows) * size.columns);
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Size size_;
  std::vector<Cell> cells_;
};

/// The eight turns and flips. `right` is a quarter turn clockwise.
enum class Move : std::uint8_t {
  identity,
  left,
  right,
  half,
  flip_left_right,
  flip_up_down,
  transpose,
  anti_transpose,
};

/// All moves, in the order that breaks ties between them.
inline constexpr std::array kMoves = {
    Move::identity,        Move::left,         Move::right,     Move::half,
    Move::flip_left_right, Move::flip_up_down, Move::transpose, Move::anti_transpose};

/// The move's name on the command line, such as "flip-left-right".
std::string_view name(Move move);
/// The move of that name, if there is one.
std::optional<Move> move_named(std::string_view name);

/// Whether the move makes rows into columns.
constexpr bool swaps_axes(Move move) {
  return move == Move::left || move == Move::right || move == Move::transpose ||
         move == Move::anti_transpose;
}

/// The shape of a rectangle after the move.
constexpr Size apply(Move move, Size size) {
  return swaps_axes(move) ? Size{size.columns, size.rows} : size;
}

/// Where the move takes a cell of a rectangle that has `size` before the move.
constexpr Position apply(Move move, Position at, Size size) {
  const int from_bottom = size.rows - 1 - at.row;
  const int from_right = size.columns - 1 - at.column;
  switch (move) {
    case Move::identity: break;
    case Move::left: return {from_right, at.row};
    case Move::right: return {at.column, from_bottom};
    case Move::half: return {from_bottom, from_right};
    case Move::flip_left_right: return {at.row, from_right};
    case Move::flip_up_down: return {from_bottom, at.column};
    case Move::transpose: return {at.column, at.row};
    case Move::anti_transpose: return {from_right, from_bottom};
  }
  return at;
}

/// The grid after the move. Takes time in proportion to its area.
template <class Cell>
Grid<Cell> apply(Move move, const Grid<Cell>& grid) {
  Grid<Cell> image(apply(move, grid.size()));
  for (Position at; at.row < grid.rows(); ++at.row) {
    for (at.column = 0; at.column < grid.columns(); ++at.column) {
      image[apply(move, at, grid.size())] = grid[at];
    }
  }
  return image;
}

/// The one move that does what `first` and then `second` do.
Move compose(Move first, Move second);

/// The move that undoes this one.
constexpr Move inverse(Move move) {
  if (move == Move::left) return Move::right;
  return move == Move::right ? Move::left : move;
}

}  // namespace quadrille

// A board as the rules see it. A border of holes surrounds the cells, so a step in any direction
// needs no bounds check, and cells, places and pieces are all small integers.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa::reasoning {

using Cell = int;
using Place = int;    // two neighbouring cells: twice the first, plus one if the second is below it
using PieceId = int;  // an index into the layout's dominoes
inline constexpr int kNone = -1;

// A way leads right, down, left or up from a cell. A set of ways is a mask of four bits.
enum Way : std::uint8_t { right, down, left, up };
inline constexpr int kWays = 4;
constexpr int opposite(int way) { return way ^ 2; }

class Layout {
 public:
  // The dominoes all differ, and with the cells they show only numbers below `number_count`.
  Layout(const Grid<Number>& numbers, std::vector<Domino> dominoes, int number_count);
  // Throws as require_distinct_pieces() does.
  explicit Layout(const Board& board);

  // The cells that are not holes, and the places that they form, in reading order.
  std::span<const Cell> cells() const { return cells_; }
  std::span<const Place> places() const { return places_; }
  int cell_limit() const { return static_cast<int>(numbers_.size()); }
  int place_limit() const { return 2 * cell_limit(); }
  int piece_count() const { return static_cast<int>(dominoes_.size()); }
  int number_count() const { return number_count_; }

  Cell neighbour(Cell cell, int way) const { return cell + steps_[way]; }
  Place place(Cell cell, int way) const { return 2 * cell + place_steps_[way]; }
  static Cell first(Place place) { return place >> 1; }
  Cell second(Place place) const { return neighbour(first(place), place & 1); }
  std::array<Cell, 2> ends(Place place) const { return {first(place), second(place)}; }
  Cell other_end(Place place, Cell end) const { return first(place) + second(place) - end; }
  bool covers(Place place, Cell cell) const {
    return first(place) == cell || second(place) == cell;
  }
  bool overlap(Place a, Place b) const { return covers(a, first(b)) || covers(a, second(b)); }
  // The way from one cell to another, or kNone if they are not neighbours.
  int way_between(Cell from, Cell to) const {
    for (int way = 0; way < kWays; ++way) {
      if (neighbour(from, way) == to) return way;
    }
    return kNone;
  }

  Number number(Cell cell) const { return numbers_[cell]; }
  bool is_hole(Cell cell) const { return numbers_[cell] == kHole; }
  Domino domino(PieceId piece) const { return dominoes_[piece]; }
  // The piece that two numbers or a place spell, or kNone if there is no such piece.
  PieceId piece_of(int a, int b) const { return piece_table_[a * number_count_ + b]; }
  PieceId piece(Place place) const { return pieces_[place]; }

  // Changes what a cell shows. It must not be a hole.
  void renumber(Cell cell, Number number) {
    numbers_[cell] = number;
    for (int way = 0; way < kWays; ++way) {
      const Number other = numbers_[neighbour(cell, way)];
      if (other != kHole) pieces_[place(cell, way)] = piece_of(number, other);
    }
  }

  // How far apart the indices of two cells in one column and neighbouring rows are.
  int stride() const { return size_.columns + 1; }
  Size size() const { return size_; }
  Cell cell_at(Position at) const { return (at.row + 1) * stride() + at.column; }
  Position position(Cell cell) const { return {cell / stride() - 1, cell % stride()}; }
  Placement placement(Place place) const { return {position(first(place)), (place & 1) != 0}; }
  Grid<Number> numbers() const;

 private:
  Size size_;
  int number_count_;
  std::array<int, kWays> steps_;
  std::array<int, kWays> place_steps_;
  std::vector<Domino> dominoes_;
  std::vector<PieceId> piece_table_;
  std::vector<Number> numbers_;
  std::vector<PieceId> pieces_;
  std::vector<Cell> cells_;
  std::vector<Place> places_;
};

// Throws InputError if two pieces are equal, since the rules count on each domino lying once, and
// LimitError if the board has too many labels.
void require_distinct_pieces(const Board& board);

// The board's dominoes, in rising order.
std::vector<Domino> dominoes_of(const Board& board);
// One more than the highest number on a cell or a piece.
int number_count_of(const Board& board);

}  // namespace quadrille::dominosa::reasoning

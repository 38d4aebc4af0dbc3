// A board of at most 64 cells as bit sets. Bit i is cell i in reading order, and a placement is
// marked at its left or upper cell.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa::small {

using Bits = std::uint64_t;

inline constexpr int kMaxCells = 64;
inline constexpr int kMaxPieces = kMaxCells / 2;

struct Placements {
  Bits across = 0;
  Bits down = 0;

  bool empty() const { return (across | down) == 0; }
  friend Placements operator|(Placements a, Placements b) {
    return {a.across | b.across, a.down | b.down};
  }
  friend Placements operator&(Placements a, Placements b) {
    return {a.across & b.across, a.down & b.down};
  }
};

// Each cell's number, then holes, so that a whole board can be read one row further on.
using CellNumbers = std::array<std::uint8_t, 2 * kMaxCells>;

struct Bitboard {
  int width = 0;
  int piece_count = 0;
  Bits cells = 0;
  Placements all;
  // The top left cells of the 2x2 squares that have an equal diagonal. Such a square holds the
  // same two dominoes whether they lie across or down.
  Bits twin_squares = 0;
  // The places of each piece. Entries past piece_count repeat piece 0, to fill whole vectors.
  alignas(32) std::array<Bits, kMaxPieces> across_of;
  alignas(32) std::array<Bits, kMaxPieces> down_of;
  // The piece of the placement across ([0]) and down ([1]) at each cell.
  std::array<std::array<std::uint8_t, kMaxCells>, 2> piece_at;
};

// `Lanes` supplies the operations that have a wide and a portable form.
template <class Lanes>
class BitboardBuilder {
 public:
  BitboardBuilder(const Board& source, Bitboard& target) : source_(source), board_(target) {
    const Grid<Number>& grid = source.numbers();
    // One row is the same puzzle as one column, whose width is safe to shift by.
    board_.width = grid.rows() == 1 ? 1 : grid.columns();
    numbers_.fill(static_cast<std::uint8_t>(kHole));
    std::ranges::transform(grid.cells(), numbers_.begin(),
                           [](Number number) { return static_cast<std::uint8_t>(number); });
    for (int end = board_.width; end <= grid.area(); end += board_.width) {
      last_column_ |= Bits{1} << (end - 1);
    }
  }

  // Returns false if the board plainly has no solution.
  bool build() {
    const int width = board_.width;
    if (source_.has_full_sets() && std::ssize(source_.labels()) != source_.order() + 1) return false;
    for (int number = 0; number < std::ssize(source_.labels()); ++number) {
      const Bits cells = showing_[number] = Lanes::cells_showing(numbers_, number);
      if (source_.has_full_sets() && std::popcount(cells) != source_.order() + 2) return false;
      board_.cells |= cells;
      board_.twin_squares |= (cells & cells >> (width + 1)) | (cells >> 1 & cells >> width);
    }
    if (source_.has_full_sets()) {
      add_full_set();
    } else {
      add_named_pieces();
    }
    std::fill(board_.across_of.begin() + board_.piece_count, board_.across_of.end(), board_.across_of[0]);
    std::fill(board_.down_of.begin() + board_.piece_count, board_.down_of.end(), board_.down_of[0]);
    return true;
  }

 private:
  Placements add_piece(int low, int high) {
    const Bits a = showing_[low];
    const Bits b = showing_[high];
    const Placements places{((a & b >> 1) | (b & a >> 1)) & ~last_column_,
                            (a & b >> board_.width) | (b & a >> board_.width)};
    board_.across_of[board_.piece_count] = places.across;
    board_.down_of[board_.piece_count++] = places.down;
    board_.all = board_.all | places;
    return places;
  }

  void add_full_set() {
    for (int high = 0; high <= source_.order(); ++high) {
      for (int low = 0; low <= high; ++low) add_piece(low, high);
    }
    for (const int down : {0, 1}) {
      const std::uint8_t* const partners = numbers_.data() + (down == 1 ? board_.width : 1);
      for (int cell = 0; cell < kMaxCells; ++cell) {
        const std::uint8_t low = std::min(numbers_[cell], partners[cell]);
        const std::uint8_t high = std::max(numbers_[cell], partners[cell]);
        board_.piece_at[down][cell] = static_cast<std::uint16_t>(high * (high + 1)) / 2 + low;
      }
    }
  }

  void add_named_pieces() {
    for (const Piece& piece : source_.pieces()) {
      const auto index = static_cast<std::uint8_t>(board_.piece_count);
      const Placements places = add_piece(piece.domino.low, piece.domino.high);
      for (const int down : {0, 1}) {
        for (Bits left = down == 1 ? places.down : places.across; left != 0; left &= left - 1) {
          board_.piece_at[down][std::countr_zero(left)] = index;
        }
      }
    }
  }

  const Board& source_;
  Bitboard& board_;
  CellNumbers numbers_;
  // The cells and the named pieces can each bring 64 labels.
  std::array<Bits, 2 * kMaxCells> showing_;
  Bits last_column_ = 0;
};

}  // namespace quadrille::dominosa::small

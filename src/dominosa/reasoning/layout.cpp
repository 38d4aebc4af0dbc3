#include "dominosa/reasoning/layout.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "quadrille/error.hpp"

namespace quadrille::dominosa::reasoning {

void require_distinct_pieces(const Board& board) {
  if (board.copies() > 1) {
    throw InputError(
        "some pieces are equal, and the rules need each domino to lie just once; use count, check "
        "or solve for such a set");
  }
  if (number_count_of(board) > kMaxOrder + 1) {
    throw LimitError(formatted("the board has {} labels; the rules take {} at most",
                               number_count_of(board), kMaxOrder + 1));
  }
}

std::vector<Domino> dominoes_of(const Board& board) {
  require_distinct_pieces(board);
  std::vector<Domino> dominoes;
  for (const Piece& piece : board.pieces()) dominoes.push_back(piece.domino);
  return dominoes;
}

int number_count_of(const Board& board) {
  return std::max(board.order() + 1, static_cast<int>(board.labels().size()));
}

Layout::Layout(const Board& board)
    : Layout(board.numbers(), dominoes_of(board), number_count_of(board)) {}

Layout::Layout(const Grid<Number>& numbers, std::vector<Domino> dominoes, int number_count)
    : size_(numbers.size()),
      number_count_(number_count),
      steps_{1, stride(), -1, -stride()},
      place_steps_{0, 1, -2, 1 - 2 * stride()},
      dominoes_(std::move(dominoes)),
      piece_table_(static_cast<std::size_t>(number_count) * number_count, kNone),
      numbers_(static_cast<std::size_t>(size_.rows + 2) * stride(), kHole),
      pieces_(2 * numbers_.size(), kNone) {
  for (PieceId piece = 0; piece < piece_count(); ++piece) {
    const auto [low, high] = dominoes_[piece];
    piece_table_[low * number_count + high] = piece_table_[high * number_count + low] = piece;
  }
  cells_.reserve(2 * dominoes_.size());
  places_.reserve(4 * dominoes_.size());
  for (Position at; at.row < size_.rows; ++at.row) {
    for (at.column = 0; at.column < size_.columns; ++at.column) {
      if (numbers[at] == kHole) continue;
      cells_.push_back(cell_at(at));
      renumber(cells_.back(), numbers[at]);
    }
  }
  for (const Cell cell : cells_) {
    for (const Place place : {2 * cell, 2 * cell + 1}) {
      if (!is_hole(second(place))) places_.push_back(place);
    }
  }
}

Grid<Number> Layout::numbers() const {
  Grid<Number> grid(size_, kHole);
  for (const Cell cell : cells_) grid[position(cell)] = numbers_[cell];
  return grid;
}

}  // namespace quadrille::dominosa::reasoning

// Each starts from a planted board, and swaps whole dominoes, so that it stays solvable.
#include "dominosa/sample_boards.hpp"

#include <algorithm>
#include <vector>

#include "dominosa/planted.hpp"

namespace quadrille::dominosa {
namespace {

constexpr int kCoolingStages = 16;
constexpr int kTriesPerCellAndOrder = 12;
constexpr int kEvenTriesPerCell = 300;

// Swaps the dominoes on two cells, or reverses the domino if they share one. Doing it twice
// changes nothing. Each cell is changed by write(cell, number).
template <class Write>
void swap_dominoes(const Grid<Number>& board, const Grid<int>& partner, int first, int second,
                   Write write) {
  const auto swap_cells = [&](int one, int other) {
    const Number was_one = board[one];
    write(one, board[other]);
    write(other, was_one);
  };
  swap_cells(first, second);
  if (partner[first] != second) swap_cells(partner[first], partner[second]);
}

// Counts each domino's places, and the dominoes that have just one.
class PlaceCounts {
 public:
  PlaceCounts(const Grid<Number>& board, int order)
      : board_(board), places_({order + 1, order + 1}) {
    for (int cell = 0; cell < board.area(); ++cell) {
      const auto [row, column] = board.position(cell);
      if ((row + column) % 2 == 0) add_around(cell, 1);
    }
  }

  int singles() const { return singles_; }

  void add_around(int cell, int change) {
    const auto [row, column] = board_.position(cell);
    for (const Position beside : {Position{row - 1, column}, Position{row + 1, column},
                                  Position{row, column - 1}, Position{row, column + 1}}) {
      if (!board_.contains(beside)) continue;
      const Domino domino = Domino::of(board_[cell], board_[beside]);
      int& places = places_[{domino.low, domino.high}];
      singles_ -= places == 1 ? 1 : 0;
      places += change;
      singles_ += places == 1 ? 1 : 0;
    }
  }

 private:
  const Grid<Number>& board_;
  Grid<int> places_;
  int singles_ = 0;
};

// Two dominoes side by side can be turned if their square has an equal diagonal. So a board gets
// many solutions when its dominoes are rearranged toward many squares with just one such diagonal.
class DenseAnnealer {
 public:
  DenseAnnealer(int order, int dense_rows, Random& random)
      : partner_(random_tiling({order + 1, order + 2}, random)),
        board_(lay_full_set(order, partner_, random)),
        dense_rows_(dense_rows),
        random_(random) {}

  Grid<Number> anneal() {
    const int dense_cells = dense_rows_ * board_.columns();
    for (int stage = 0; stage < kCoolingStages; ++stage) {
      const int odds_against_loss = 8 + 2 * stage * stage;
      for (int i = kTriesPerCellAndOrder * dense_cells * board_.rows(); i > 0; --i) {
        const int cell = random_.below(dense_cells);
        try_swap(cell, random_.below(board_.area()), odds_against_loss);
        turn_if_equal(cell);
      }
    }
    return board_;
  }

 private:
  // How many of the squares around a cell have just one equal diagonal.
  int merit(int cell) const {
    const auto [row, column] = board_.position(cell);
    int squares = 0;
    for (int r = std::max(row, 1); r <= std::min(row + 1, dense_rows_ - 1); ++r) {
      for (int c = std::max(column, 1); c <= std::min(column + 1, board_.columns() - 1); ++c) {
        const bool falling = board_[{r - 1, c - 1}] == board_[{r, c}];
        const bool rising = board_[{r - 1, c}] == board_[{r, c - 1}];
        squares += falling != rising ? 1 : 0;
      }
    }
    return squares;
  }

  void try_swap(int first, int second, int odds_against_loss) {
    int gain = 0;
    swap_dominoes(board_, partner_, first, second, [&](int cell, Number number) {
      gain -= merit(cell);
      board_[cell] = number;
      gain += merit(cell);
    });
    while (gain < 0 && random_.below(odds_against_loss) == 0) ++gain;
    if (gain >= 0) return;
    swap_dominoes(board_, partner_, first, second,
                  [this](int cell, Number number) { board_[cell] = number; });
  }

  // Moves to another solution of the same board, from which other swaps are possible.
  void turn_if_equal(int corner) {
    const auto [row, column] = board_.position(corner);
    if (!board_.contains({row + 1, column + 1})) return;
    const int below = corner + board_.columns();
    if (board_[corner] == board_[below + 1] || board_[corner + 1] == board_[below]) {
      turn_square(partner_, corner);
    }
  }

  Grid<int> partner_;
  Grid<Number> board_;
  int dense_rows_;
  Random& random_;
};

}  // namespace

Grid<Number> mixed_board(int order, int dense_rows, Random& random) {
  return DenseAnnealer(order, dense_rows, random).anneal();
}

Grid<Number> even_board(int order, Random& random) {
  const Grid<int> partner = random_tiling({order + 1, order + 2}, random);
  Grid<Number> board = lay_full_set(order, partner, random);
  PlaceCounts counts(board, order);
  const auto write = [&](int cell, Number number) {
    counts.add_around(cell, -1);
    board[cell] = number;
    counts.add_around(cell, 1);
  };
  for (int tries = kEvenTriesPerCell * board.area(); tries > 0 && counts.singles() > 0; --tries) {
    const int before = counts.singles();
    const int first = random.below(board.area());
    const int second = random.below(board.area());
    swap_dominoes(board, partner, first, second, write);
    if (counts.singles() > before) swap_dominoes(board, partner, first, second, write);
  }
  return board;
}

Grid<Number> near_miss(Grid<Number> board, Random& random) {
  while (true) {
    Number& first = board[random.below(board.area())];
    Number& second = board[random.below(board.area())];
    if (first == second || first == kHole || second == kHole) continue;
    std::swap(first, second);
    return board;
  }
}

}  // namespace quadrille::dominosa

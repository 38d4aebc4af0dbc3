// Two dominoes side by side can be turned if their square has an equal diagonal. So a board gets
// many solutions when its dominoes are rearranged toward many squares with just one such diagonal.
#include "dominosa/sample_boards.hpp"

#include <algorithm>
#include <vector>

#include "dominosa/planted.hpp"

namespace quadrille::dominosa {
namespace {

constexpr int kCoolingStages = 16;
constexpr int kTriesPerCellAndOrder = 12;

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

  // Returns the gain in merit.
  int write(int cell, Number number) {
    const int before = merit(cell);
    board_[cell] = number;
    return merit(cell) - before;
  }

  int swap_cells(int first, int second) {
    const Number was_first = board_[first];
    const int gain = write(first, board_[second]);
    return gain + write(second, was_first);
  }

  // Swaps the dominoes on two cells, or reverses the domino if they share one.
  void try_swap(int first, int second, int odds_against_loss) {
    const bool shared = partner_[first] == second;
    int gain = swap_cells(first, second);
    if (!shared) gain += swap_cells(partner_[first], partner_[second]);
    while (gain < 0 && random_.below(odds_against_loss) == 0) ++gain;
    if (gain >= 0) return;
    std::swap(board_[first], board_[second]);
    if (!shared) std::swap(board_[partner_[first]], board_[partner_[second]]);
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

#include "dominosa/planted.hpp"

#include <vector>

namespace quadrille::dominosa {
namespace {

// Turning squares can reach every tiling of a rectangle. This many tries leave no visible grain.
constexpr int kTurnsPerCell = 20;

void join(Grid<int>& partner, int first, int second) {
  partner[first] = second;
  partner[second] = first;
}

}  // namespace

void turn_square(Grid<int>& partner, int corner) {
  const int below = corner + partner.columns();
  if (partner[corner] == corner + 1 && partner[below] == below + 1) {
    join(partner, corner, below);
    join(partner, corner + 1, below + 1);
  } else if (partner[corner] == below && partner[corner + 1] == below + 1) {
    join(partner, corner, corner + 1);
    join(partner, below, below + 1);
  }
}

Grid<int> random_tiling(Size size, Random& random) {
  Grid<int> partner(size, -1);
  const int step = size.columns % 2 == 0 ? 1 : size.columns;
  for (int cell = 0; cell < partner.area(); ++cell) {
    if (partner[cell] < 0) join(partner, cell, cell + step);
  }
  if (size.rows < 2 || size.columns < 2) return partner;
  for (int turn = 0; turn < kTurnsPerCell * partner.area(); ++turn) {
    const int row = random.below(size.rows - 1);
    turn_square(partner, partner.index({row, random.below(size.columns - 1)}));
  }
  return partner;
}

Grid<Number> lay_full_set(int order, const Grid<int>& partner, Random& random) {
  std::vector<Domino> dominoes;
  for (Number high = 0; high <= static_cast<Number>(order); ++high) {
    for (Number low = 0; low <= high; ++low) dominoes.push_back({low, high});
  }
  random.shuffle(dominoes);

  Grid<Number> board(partner.size());
  for (int cell = 0; cell < board.area(); ++cell) {
    if (partner[cell] < cell) continue;
    const bool turned = random.coin();
    board[turned ? partner[cell] : cell] = dominoes.back().low;
    board[turned ? cell : partner[cell]] = dominoes.back().high;
    dominoes.pop_back();
  }
  return board;
}

Grid<Number> planted_board(int order, Random& random) {
  return lay_full_set(order, random_tiling({order + 1, order + 2}, random), random);
}

}  // namespace quadrille::dominosa

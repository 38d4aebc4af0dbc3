// Boards from a seed that strain a solver in different ways, for tests and benchmarks.
#pragma once

#include "base/random.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

// A planted board whose first `dense_rows` rows are annealed to allow very many solutions. The
// rest stays random.
Grid<Number> mixed_board(int order, int dense_rows, Random& random);

// A planted board that is dense all over.
inline Grid<Number> dense_board(int order, Random& random) {
  return mixed_board(order, order + 1, random);
}

// A planted board rearranged until (nearly) every domino has two places or more. That leaves no
// easy start, and puts it beyond what prices can prove.
Grid<Number> even_board(int order, Random& random);

// The board with two unequal cells swapped, which nearly always leaves a random board unsolvable.
// It must have two such cells.
Grid<Number> near_miss(Grid<Number> board, Random& random);

}  // namespace quadrille::dominosa

// Random boards that are sure to have a solution, because one is laid first.
#pragma once

#include "base/random.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

// A random split of a rectangle of even area into dominoes: each cell's partner, as an index.
Grid<int> random_tiling(Size size, Random& random);

// Turns the two dominoes that fill the square with this top left corner, if two do. The square
// must lie within the grid.
void turn_square(Grid<int>& partner, int corner);

// The full double-`order` set, shuffled onto a tiling that has room for just that.
Grid<Number> lay_full_set(int order, const Grid<int>& partner, Random& random);

// The full double-`order` set, shuffled onto a random tiling of order + 1 rows of order + 2.
Grid<Number> planted_board(int order, Random& random);

}  // namespace quadrille::dominosa

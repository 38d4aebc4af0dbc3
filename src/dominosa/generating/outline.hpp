// The empty board that a recipe asks for.
#pragma once

#include "dominosa/generating/tiling.hpp"

namespace quadrille::dominosa::generating {

// The shape that the marks draw. '.' is a hole and any other mark a cell, so a board is its own
// outline. In ones and zeros that are too many for a board, 0 is the hole.
Grid<Number> shape_of(const SymbolGrid& marks);

// The order of the set that fills the shape's cells. Throws InputError if none does.
int order_of(const Grid<Number>& shape);

// A layout of the double-`order` set on the shape, or on a rectangle if the shape is empty. All
// its cells show 0. Throws InputError if dominoes cannot cover it.
Layout outline_for(int order, const Grid<Number>& shape);

}  // namespace quadrille::dominosa::generating

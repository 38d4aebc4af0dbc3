// A grid of equal squares, laid on a page.
#pragma once

#include "quadrille/grid.hpp"
#include "sheets/layout/drawing.hpp"

namespace quadrille::sheets {

struct Cells {
  Point origin;
  double side = 0;

  static Cells centred(Size size, double side, Point centre) {
    return {Rect::around(centre, {size.columns * side, size.rows * side}).corner(), side};
  }

  // The top left corner of the square.
  Point corner(Position at) const { return origin + Point{at.column * side, at.row * side}; }
  Rect square(Position at) const { return {corner(at).x, corner(at).y, side, side}; }
  Point centre(Position at) const { return square(at).centre(); }
};

// Throws LimitError if a picture of that many cells would be too large.
void require_drawable(Size size);

}  // namespace quadrille::sheets

#include "dominosa/labels.hpp"

#include "base/format.hpp"

namespace quadrille::dominosa {

std::string not_a_label(const SymbolGrid& grid, Position at) {
  return formatted(
      "row {}, column {} holds {}; a cell is a whole number, one letter, or '.' for a hole",
      at.row + 1, at.column + 1, excerpt(grid.text(grid.cells[at])));
}

}  // namespace quadrille::dominosa

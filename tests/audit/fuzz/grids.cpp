// Grids of any symbols and figures, in every layout and encoding.
#include "audit/fuzz/items.hpp"
#include "audit/fuzz/target.hpp"
#include "quadrille/nets/fold.hpp"

namespace quadrille::fuzz {

void grids(std::string_view input) {
  const Dialect dialect;
  for (const SymbolGrid& grid : checked_grids(input, dialect)) {
    const std::string text = to_row_form(grid);
    require(unless_refused([&] { return parse_row_form(text); }) == grid,
            "row form parses back the same", text);
    // On line 2, since a file that starts just as a PDF does is refused as one.
    require(unless_refused([&] { return read_one_grid('\n' + text, dialect); }) == grid,
            "row form is detected, and reads back the same", text);
  }
}

void figures(std::string_view input) {
  const FigureDialect dialect;
  for (const SymbolGrid& grid : checked_grids(input, dialect)) {
    const auto figure = unless_refused([&] { return nets::Figure::from_symbols(grid); });
    if (!figure) continue;
    const std::string text = to_row_form(*figure);
    const auto again = [&] { return nets::Figure::from_symbols(read_one_grid(text, dialect)); };
    require(unless_refused(again) == figure, "a figure reads back the same", text);
  }
}

}  // namespace quadrille::fuzz

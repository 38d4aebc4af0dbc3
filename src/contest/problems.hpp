// The contest problems on grids that are already read. Each throws InputError, naming the
// constraint, on a grid outside its constraints.
#pragma once

#include "quadrille/symbols.hpp"

namespace quadrille::contest {

int count_domino_splits(const SymbolGrid& board);
bool folds_into_cube(const SymbolGrid& figure);

}  // namespace quadrille::contest

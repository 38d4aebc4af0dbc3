// Random solvable boards with holes and named pieces, and disguises of a board.
#pragma once

#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "dominosa/labels.hpp"
#include "dominosa/planted.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::test {

// A planted board from which about one domino in `odds` is taken away. The rest are named pieces.
inline dominosa::Board board_with_named_pieces(int order, int odds, Random& random) {
  const Grid<int> partner = dominosa::random_tiling({order + 1, order + 2}, random);
  std::vector<std::pair<Symbol, Symbol>> stock;
  for (int high = 0; high <= order; ++high) {
    for (int low = 0; low <= high; ++low)
      stock.emplace_back(Symbol::number(low), Symbol::number(high));
  }
  random.shuffle(stock);

  SymbolGrid grid{Grid<Symbol>(partner.size(), dominosa::kHoleSymbol)};
  dominosa::DominoSet set;
  for (int cell = 0; cell < partner.area(); ++cell) {
    if (partner[cell] < cell || (cell > 0 && random.below(odds) == 0)) continue;
    auto piece = stock[set.named.size()];
    if (random.coin()) std::swap(piece.first, piece.second);
    std::tie(grid.cells[cell], grid.cells[partner[cell]]) = piece;
    set.named.push_back(piece);
  }
  return dominosa::Board(grid, set);
}

// A board of one full set, turned or flipped and relabelled at random.
inline dominosa::Board disguised(const dominosa::Board& board, Random& random) {
  std::vector<dominosa::Number> names(board.labels().size());
  std::iota(names.begin(), names.end(), 0);
  random.shuffle(names);
  Grid<dominosa::Number> numbers = apply(kMoves[random.below(kMoves.size())], board.numbers());
  for (dominosa::Number& number : numbers.cells()) {
    if (number != dominosa::kHole) number = names[number];
  }
  return dominosa::Board(numbers);
}

}  // namespace quadrille::test

// A board of distinct dominoes as an exact cover problem, for the general-purpose peers.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::bench {

struct ExactCover {
  int item_count = 0;                       // the cells and the dominoes
  std::vector<std::array<int, 3>> options;  // two cells and a domino
};

inline ExactCover exact_cover_of(const dominosa::Board& board) {
  const auto& numbers = board.numbers();
  ExactCover cover;
  Grid<int> cell_item(numbers.size());
  for (int cell = 0; cell < numbers.area(); ++cell) {
    if (numbers[cell] != dominosa::kHole) cell_item[cell] = cover.item_count++;
  }
  std::map<dominosa::Domino, int> domino_item;
  for (const auto& piece : board.pieces()) domino_item[piece.domino] = cover.item_count++;

  for (int cell = 0; cell < numbers.area(); ++cell) {
    for (const bool down : {false, true}) {
      const Position other = dominosa::Placement{numbers.position(cell), down}.other_cell();
      if (!numbers.contains(other)) continue;
      const auto domino = domino_item.find(dominosa::Domino::of(numbers[cell], numbers[other]));
      if (domino == domino_item.end()) continue;
      cover.options.push_back({cell_item[cell], cell_item[other], domino->second});
    }
  }
  return cover;
}

}  // namespace quadrille::bench

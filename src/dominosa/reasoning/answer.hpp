// Reads the dominoes out of a solver's grid of letters.
#pragma once

#include <string>
#include <vector>

#include "dominosa/words.hpp"

namespace quadrille::dominosa::reasoning {

struct LaidDominoes {
  std::vector<Placement> placements;  // in reading order
  std::string fault;                  // if not empty, why the letters are not dominoes on the board
};

// A letter that points at an undecided cell stands for the whole domino.
LaidDominoes laid_dominoes(const Board& board, const Solution& answer);

}  // namespace quadrille::dominosa::reasoning

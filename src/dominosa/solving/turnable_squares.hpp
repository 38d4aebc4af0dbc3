// A lower bound on the count, from one solution. Two dominoes that fill a square with an equal
// diagonal can be turned, and squares that share no domino turn independently.
#pragma once

#include "quadrille/count.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

// The board has at least so many solutions.
Count solutions_by_turning(const Board& board, const Solution& solution);

}  // namespace quadrille::dominosa

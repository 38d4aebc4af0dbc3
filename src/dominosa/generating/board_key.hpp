// Tells when two boards are the same puzzle.
#pragma once

#include <string>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa::generating {

// Two boards have equal keys just if one is the other turned, flipped or relabelled. Outer rows
// and columns that hold only holes do not count.
std::string board_key(const Board& board);

}  // namespace quadrille::dominosa::generating

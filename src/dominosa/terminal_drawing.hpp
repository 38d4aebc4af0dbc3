// Solutions as lines of text, with a wall around each domino. Every line ends in '\n'.
#pragma once

#include <string>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

struct TerminalStyle {
  bool ascii = false;   // "+-|" in place of box-drawing characters
  bool colour = false;  // ANSI colours
};

// Undecided cells of a partial solution have no walls between them.
std::string draw_solution(const Board& board, const Solution& solution, TerminalStyle style);

// Both solutions, side by side if they fit, with a '*' in each cell where they differ.
// Of a large board it draws only the part around the first difference.
std::string draw_difference(const Board& board, const Solution& first, const Solution& second,
                            TerminalStyle style);

}  // namespace quadrille::dominosa

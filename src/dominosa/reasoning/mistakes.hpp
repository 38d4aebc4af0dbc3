// Marks a solver's work in progress, without giving away the rest.
#pragma once

#include <span>
#include <vector>

#include "quadrille/context.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa::reasoning {

struct Mistakes {
  // Those that no solution shares with the right ones before them, in reading order.
  std::vector<Placement> dominoes;
  // Those that cut a domino of every solution that has the right dominoes.
  std::vector<Placement> walls;
};

// A wall says that no domino lies on a placement. Throws InputError if the board has no solution,
// if a wall is off the board, and as hint() does.
Mistakes find_mistakes(const Board& board, const Solution& answer, std::span<const Placement> walls,
                       const Context& context = {});

}  // namespace quadrille::dominosa::reasoning

// Why a board has no solution, in words that a person can confirm. Any reason proves the board
// impossible, but not every impossible board has a reason that is this short.
#pragma once

#include <optional>
#include <string>

#include "quadrille/context.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

// A reason that needs only counting: a number that occurs too often, or an outline that no
// dominoes can cover. Takes time in proportion to the area.
std::optional<std::string> find_miscount(const Board& board);

// A domino or a cell that has no place, perhaps after forced moves, or in each of a few cases.
// Takes a fixed amount of work beyond one pass over the board.
std::optional<std::string> find_dead_end(const Board& board, const Context& context);

inline std::optional<std::string> find_obstacle(const Board& board, const Context& context = {}) {
  if (auto miscount = find_miscount(board)) return miscount;
  return find_dead_end(board, context);
}

}  // namespace quadrille::dominosa

// Why a board has no solution, in words that a person can confirm.
#pragma once

#include <optional>
#include <string>

#include "quadrille/context.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

// Any reason proves the board impossible, but not every impossible board has such a reason.
// Takes time about in proportion to the area.
std::optional<std::string> find_obstacle(const Board& board, const Context& context = {});

}  // namespace quadrille::dominosa

#pragma once

#include <cstdint>
#include <vector>

#include "quadrille/canonical.hpp"
#include "quadrille/grid.hpp"
#include "quadrille/symbols.hpp"

namespace quadrille::symmetry {

/// How many times each move is made.
struct Budget {
  std::uint64_t left = 0;
  std::uint64_t right = 0;
  std::uint64_t flip_left_right = 0;
  std::uint64_t flip_up_down = 0;
  bool at_most = false;  ///< Whether moves may be left unused.
};

/// One move, made several times running.
struct Run {
  Move move = Move::identity;
  std::uint64_t times = 0;
  friend bool operator==(const Run&, const Run&) = default;
};

/// A grid, and one order of moves that makes it.
struct Reached {
  SymbolGrid grid;
  std::vector<Run> moves;
};

/// The different grids that result from making the budget's moves in any order: at most two, or
/// eight with `at_most`, when each comes with a shortest sequence. Takes time in proportion to
/// the area, whatever the budget.
std::vector<Reached> reach(const SymbolGrid& grid, const Budget& budget);

}  // namespace quadrille::symmetry

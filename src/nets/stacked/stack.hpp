// A stacked figure as numbers, and the choice of one position for each net.
#pragma once

#include <compare>
#include <vector>

#include "nets/search/lattice.hpp"
#include "nets/stacked/stacked.hpp"

namespace quadrille::nets {

inline constexpr int kMaxShift = kRowLength - 1;
inline constexpr int kShifts = 2 * kMaxShift + 1;

struct Stack {
  std::vector<int> shifts;  // how far east each row starts of the one above, from the second on
  int top = 0;              // which square of the first row has the end square above it
  int bottom = 0;           // which square of the last row has the end square below it

  friend auto operator<=>(const Stack&, const Stack&) = default;
};

// The stack's cells, with the first row starting at the origin.
void lay_out(const Stack& stack, const Lattice& lattice, std::vector<int>& cells);

// Whether no turn or flip of the figure is a greater stack. If so, its first shift other than 0 is
// positive. `cells` are those of lay_out().
bool is_greatest_image(const Stack& stack, const Lattice& lattice, std::span<const int> cells);

}  // namespace quadrille::nets

// The four ways to leave a square of the plane, numbered clockwise.
#pragma once

#include <array>

#include "quadrille/grid.hpp"

namespace quadrille::nets {

inline constexpr int kEast = 0;
inline constexpr int kSouth = 1;
inline constexpr int kWest = 2;
inline constexpr int kNorth = 3;
inline constexpr int kWays = 4;

constexpr int reversed(int way) { return way ^ 2; }

constexpr Position moved(Position at, int way) {
  constexpr std::array<Position, kWays> kSteps = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  return {at.row + kSteps[way].row, at.column + kSteps[way].column};
}

}  // namespace quadrille::nets

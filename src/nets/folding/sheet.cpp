#include "nets/folding/sheet.hpp"

#include <algorithm>

namespace quadrille::nets {

Sheet::Sheet(std::span<const Position> squares) : nodes_(squares.size()) {
  for (int square = 1, above = 0; square < area(); ++square) {
    if (squares[square - 1] == moved(squares[square], kWest)) link(square, kWest, square - 1);
    const Position north = moved(squares[square], kNorth);
    while (squares[above] < north) ++above;
    if (squares[above] == north) link(square, kNorth, above);
  }
  steps_.reserve(squares.size());
  nodes_[0].reached = true;
  branch_from(0);
  for (std::size_t next = 0; next < steps_.size();) branch_from(steps_[next++].square);
}

void Sheet::link(int square, int way, int other) {
  nodes_[square].neighbours[way] = other;
  nodes_[other].neighbours[reversed(way)] = square;
}

void Sheet::branch_from(int square) {
  for (int way = 0; way < kWays; ++way) {
    const int other = neighbour(square, way);
    if (other == kNone || nodes_[other].reached) continue;
    nodes_[other].reached = true;
    steps_.push_back({other, square, way});
  }
}

int Sheet::stray_square() const {
  const auto stray = std::ranges::find(nodes_, false, &Node::reached);
  return stray == nodes_.end() ? kNone : static_cast<int>(stray - nodes_.begin());
}

// By Euler's formula, each seam beyond those of a tree closes either a 2x2 block or a hole.
bool Sheet::has_hole() const {
  int holes = 1 - area();
  for (const Node& node : nodes_) {
    const int east = node.neighbours[kEast];
    const int south = node.neighbours[kSouth];
    holes += (east != kNone) + (south != kNone);
    holes -= east != kNone && south != kNone && neighbour(east, kSouth) != kNone;
  }
  return holes > 0;
}

}  // namespace quadrille::nets

// A figure as a graph of neighbouring squares, with a spanning tree to roll a box along.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "nets/way.hpp"
#include "quadrille/grid.hpp"

namespace quadrille::nets {

class Sheet {
 public:
  static constexpr int kNone = -1;

  // Reaches `square` by leaving `from` in that way.
  struct Step {
    int square;
    int from;
    int way;
  };

  // The squares are in reading order, and there is at least one.
  explicit Sheet(std::span<const Position> squares);

  int area() const { return static_cast<int>(nodes_.size()); }
  int neighbour(int square, int way) const { return nodes_[square].neighbours[way]; }
  // The tree's steps, breadth first from square 0.
  std::span<const Step> steps() const { return steps_; }
  // The first square that the tree does not reach, or kNone.
  int stray_square() const;
  // Whether a ring of squares of this connected figure surrounds a gap.
  bool has_hole() const;

 private:
  struct Node {
    std::array<int, kWays> neighbours = {kNone, kNone, kNone, kNone};
    bool reached = false;
  };

  void link(int square, int way, int other);
  void branch_from(int square);

  std::vector<Node> nodes_;
  std::vector<Step> steps_;
};

}  // namespace quadrille::nets

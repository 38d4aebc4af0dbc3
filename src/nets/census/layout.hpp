// A figure that is growing on one box.
//
// A laid square offers each neighbouring place the cell and the pose that would keep their edge
// joined. An offer is named by its entry: the directed edge from the offered place to that square.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "nets/search/bits.hpp"
#include "nets/search/lattice.hpp"
#include "nets/search/surface.hpp"

namespace quadrille::nets {

// The part that each node of the tree has for itself.
template <class Places>
struct Frontier {
  Places free;
  // For each side, the places with an open offer through it. Only the free ones count.
  std::array<Places, kWays> open;
  // For each number, the places with more free neighbours than that, cut edges aside.
  std::array<Places, kWays> more_paths_than;

  Places offered() const { return (open[0] | open[1] | open[2] | open[3]) & free; }
  bool is_open(Pose entry) const { return open[side_of(entry)].test(place_of(entry)); }
  unsigned open_sides(int place) const {
    unsigned sides = 0;
    for (int side = 0; side < kWays; ++side) sides |= open[side].test(place) << side;
    return sides;
  }

  void cover(int place, const Places& neighbours) {
    free.reset(place);
    for (int paths = 0; paths < kWays - 1; ++paths) {
      more_paths_than[paths] -= neighbours - more_paths_than[paths + 1];
    }
    more_paths_than.back() -= neighbours;
  }
  void add(Pose entry, bool wanted = true) { open[side_of(entry)].set(place_of(entry), wanted); }
  void close(Pose entry) { open[side_of(entry)].reset(place_of(entry)); }
};

// Where a square lies, both in the plane and on the box.
struct Spot {
  int cell = 0;
  Pose pose = 0;
  friend bool operator==(const Spot&, const Spot&) = default;
};

// The part that the nodes of a path share. It is never undone: a record is written when its square
// is laid, and means something only while that square's place is covered.
struct Layout {
  explicit Layout(Surface rooted)
      : surface(std::move(rooted)),
        lattice(surface.area()),
        laid(surface.area()),
        offers(surface.poses()) {}

  Spot beside(Spot spot, int way) const {
    return {spot.cell + lattice.step(way), surface.roll(spot.pose, way)};
  }
  // The place of the square that makes an offer.
  int source(Pose entry) const { return place_of(surface.roll(entry, kEast)); }
  // Whether an edge between two covered places is joined.
  bool is_joined(Pose edge) const { return offers[edge] == laid[place_of(edge)]; }

  Surface surface;
  Lattice lattice;
  std::vector<Spot> laid;    // by place
  std::vector<Spot> offers;  // by entry, open or not
};

// Two squares can make the same offer, and only the first one's entry is open. This is the open
// entry, if any, for the offer that a laid square makes through `entry`.
template <class Places>
std::optional<Pose> open_twin(const Layout& layout, const Frontier<Places>& frontier, Pose entry) {
  for (int side = 0; side < kWays; ++side) {
    const Pose twin = turned(entry, side);
    if (frontier.is_open(twin) && layout.offers[twin] == layout.offers[entry]) return twin;
  }
  return std::nullopt;
}

}  // namespace quadrille::nets

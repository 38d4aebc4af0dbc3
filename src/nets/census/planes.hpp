// What the plane allows, under each definition.
//
// lay() makes the offers of a square that was just recorded in the layout, closes those that it
// rules out, and returns the places that lost one. A cell's record is never undone: it is believed
// only if the layout, at a covered place, points back at that cell.
#pragma once

#include <vector>

#include "nets/census/layout.hpp"

namespace quadrille::nets {

// Neighbours in the plane stay joined, so the first offer of a cell is its only chance.
class UncutPlane {
 public:
  static constexpr bool kAllowsSlits = false;

  explicit UncutPlane(const Lattice& lattice) : first_offers_(lattice.size()) {}

  // `first_turn` is 1 to skip the side of `entry`, which faces the square that made the offer.
  template <class Places>
  Places lay(Layout& layout, Pose entry, int first_turn, const Places& free_before,
             Frontier<Places>& frontier) {
    const Spot spot = layout.laid[place_of(entry)];
    Places losers;
    for (int turn = first_turn; turn < kWays; ++turn) {
      const int way = way_through(spot.pose, turned(entry, turn));
      const Spot next = layout.beside(spot, way);
      const Pose next_entry = turned(next.pose, reversed(way));
      const Pose first = first_offers_[next.cell];
      const bool is_taken = holds(layout, first, next.cell, free_before);
      layout.offers[next_entry] = next;
      first_offers_[next.cell] = is_taken ? first : next_entry;
      frontier.add(next_entry, !is_taken);
      if (is_taken & (layout.offers[first].pose != next.pose)) {
        frontier.close(first);
        losers.set(place_of(first));
      }
    }
    return losers;
  }

 private:
  template <class Places>
  static bool holds(const Layout& layout, Pose entry, int cell, const Places& free) {
    const bool source_is_laid = !free.test(layout.source(entry));
    return (layout.offers[entry].cell == cell) & source_is_laid;
  }

  std::vector<Pose> first_offers_;  // by cell
};

// Neighbours may be cut apart, so a cell can have one offer for each pose until it is filled.
class SlitPlane {
 public:
  static constexpr bool kAllowsSlits = true;

  explicit SlitPlane(const Lattice& lattice) : places_(lattice.size()) {}

  template <class Places>
  Places lay(Layout& layout, Pose entry, int first_turn, const Places& free_before,
             Frontier<Places>& frontier) {
    const Spot spot = layout.laid[place_of(entry)];
    places_[spot.cell] = static_cast<Pose>(place_of(entry));
    Places losers;
    for (int turn = first_turn; turn < kWays; ++turn) {
      const int way = way_through(spot.pose, turned(entry, turn));
      const Spot next = layout.beside(spot, way);
      const Pose next_entry = turned(next.pose, reversed(way));
      layout.offers[next_entry] = next;
      if (const Spot* neighbour = square_at(layout, next.cell, free_before)) {
        const Pose lost = turned(layout.surface.roll(neighbour->pose, reversed(way)), way);
        frontier.close(lost);
        losers.set(place_of(lost));
      } else {
        frontier.add(next_entry, !was_offered(layout, next, free_before));
      }
    }
    return losers;
  }

 private:
  template <class Places>
  const Spot* square_at(const Layout& layout, int cell, const Places& free) const {
    const Spot& spot = layout.laid[places_[cell]];
    return spot.cell == cell && !free.test(places_[cell]) ? &spot : nullptr;
  }

  template <class Places>
  static bool was_offered(const Layout& layout, Spot spot, const Places& free) {
    for (int side = 0; side < kWays; ++side) {
      const Pose entry = turned(spot.pose, side);
      if (layout.offers[entry] == spot && !free.test(layout.source(entry))) return true;
    }
    return false;
  }

  std::vector<Pose> places_;  // by cell
};

}  // namespace quadrille::nets

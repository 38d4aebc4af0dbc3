// Counts the ways to finish a figure without visiting each one.
//
// Separate regions of the free surface can only affect each other by meeting in the plane. So each
// region is counted alone, along with every cell that it might fill. If no such cell touches one of
// another region, the counts multiply; otherwise the regions are grown together for one more step.
#pragma once

#include <cstdint>
#include <vector>

#include "nets/census/growth.hpp"
#include "nets/census/planes.hpp"

namespace quadrille::nets {

template <class Places>
class RegionCounter {
 public:
  // Keeps one count brief, and its result below 4^20.
  static constexpr int kMaxPlaces = 20;

  struct Result {
    std::uint64_t ways;
    std::uint64_t steps;
  };

  RegionCounter(const Layout& layout, Growth<Places, UncutPlane>& growth)
      : layout_(layout), growth_(growth), slots_(layout.lattice.size()) {
    for (int cell = 0; cell < layout.lattice.size(); ++cell) {
      const Position at = layout.lattice.position(cell);
      slots_[cell] = static_cast<std::uint8_t>(at.row * kSlotsPerRow + at.column);
    }
    for (int slot = 0; slot < Cells::kCapacity; ++slot) {
      Reach& reach = reaches_.emplace_back(Reach{Cells::only(slot)});
      for (const int step : {0, 1, -1, kSlotsPerRow, -kSlotsPerRow}) {
        reach.touched.set(static_cast<std::uint8_t>(slot + step));
      }
    }
  }

  Result count(const Frontier<Places>& frontier) {
    steps_ = 0;
    Reach reach;
    const std::uint64_t ways = count_apart(frontier, frontier.free, reach);
    return {ways, steps_};
  }

 private:
  // The plane is wrapped onto 256 slots. Cells that share a slot lie far apart, and mistaking one
  // for another only forgoes a product.
  using Cells = Bits<4>;
  static constexpr int kSlotsPerRow = 30;

  struct Reach {
    Cells filled;
    Cells touched;  // the filled cells and their neighbours

    void add(const Reach& other) {
      filled |= other.filled;
      touched |= other.touched;
    }
  };

  const Reach& reach_of(Pose entry) const { return reaches_[slots_[layout_.offers[entry].cell]]; }

  // The ways to cover `places`, which no path joins to the other free places.
  std::uint64_t count_apart(const Frontier<Places>& frontier, const Places& places, Reach& reach) {
    std::uint64_t ways = 1;
    Reach all;
    Cells clashes;
    const auto multiply = [&](std::uint64_t factor, const Reach& part) {
      ways *= factor;
      clashes |= part.filled & all.touched;
      all.add(part);
    };
    for (const int place : places - frontier.more_paths_than[0]) {
      Reach part;
      multiply(count_lone(frontier, place, part), part);
    }
    for (Places rest = places & frontier.more_paths_than[0]; rest.any() && ways > 0;) {
      const Places region = growth_.first_region(rest);
      rest -= region;
      Reach part;
      multiply(count_together(frontier, region, part), part);
    }
    if (ways == 0) return 0;
    if (clashes.any()) return count_together(frontier, places, reach);
    reach.add(all);
    return ways;
  }

  std::uint64_t count_lone(const Frontier<Places>& frontier, int place, Reach& reach) const {
    std::uint64_t ways = 0;
    for (unsigned sides = frontier.open_sides(place); sides != 0; sides &= sides - 1) {
      reach.add(reach_of(pose_at(place, std::countr_zero(sides))));
      ++ways;
    }
    return ways;
  }

  // Takes and then refuses each offer in turn.
  std::uint64_t count_together(Frontier<Places> frontier, const Places& places, Reach& reach) {
    std::uint64_t ways = 0;
    for (Places offered; (offered = frontier.offered() & places).any();) {
      ++steps_;
      const Pose entry = growth_.choose(frontier, offered);
      Frontier<Places> grown = frontier;
      Places changed;
      const auto fill = [&](Pose laid, const Places&) { reach.add(reach_of(laid)); };
      if (growth_.take(grown, entry, changed, fill)) {
        ways += count_apart(grown, places & grown.free, reach);
      }
      frontier.close(entry);
    }
    return ways;
  }

  const Layout& layout_;
  Growth<Places, UncutPlane>& growth_;
  std::vector<std::uint8_t> slots_;  // by cell
  std::vector<Reach> reaches_;       // by slot
  std::uint64_t steps_ = 0;
};

}  // namespace quadrille::nets

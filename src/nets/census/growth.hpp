// Grows a figure on one box, offer by offer, within a pattern of decided edges.
#pragma once

#include <bit>
#include <vector>

#include "nets/census/pattern.hpp"

namespace quadrille::nets {

template <class Places, class Plane>
class Growth {
 public:
  Growth(Layout& layout, const Pattern& pattern)
      : layout_(layout), pattern_(pattern), plane_(layout.lattice), paths_(layout.surface.area()) {}

  // Lays the root square. Here and in take(), `on_lay(entry, free_before)` hears of each later
  // square, and `changed` gains the places that were covered or lost an offer.
  template <class OnLay>
  bool start(Frontier<Places>& frontier, Places& changed, OnLay on_lay) {
    read_pattern(frontier);
    layout_.laid[0] = {layout_.lattice.origin(), 0};
    Places bound;
    return cover(frontier, 0, 0, changed, bound) && lay_bound(frontier, bound, changed, on_lay);
  }

  // Lays an offer's square, and those that the pattern joins to it. False if they do not fit.
  template <class OnLay>
  bool take(Frontier<Places>& frontier, Pose entry, Places& changed, OnLay on_lay) {
    Places bound;
    return lay(frontier, entry, changed, bound, on_lay) &&
           (bound.none() || lay_bound(frontier, bound, changed, on_lay));
  }

  // The order of the tree: an open offer at one of the `offered` places. It heads for what is left
  // of the pattern, which is where dead ends hide. Then it prefers the most free neighbours, since
  // taking that place soonest leaves small regions.
  Pose choose(const Frontier<Places>& frontier, Places offered) const {
    for (Places ring = frontier.free & patterned_, unseen = frontier.free; ring.any();) {
      if ((ring & offered).any()) {
        offered &= ring;
        break;
      }
      unseen -= ring;
      ring = neighbours(ring) & unseen;
    }
    for (int paths = 0; paths < kWays - 1; ++paths) {
      const Places better = offered & frontier.more_paths_than[paths];
      offered = better.any() ? better : offered;
    }
    const int place = offered.lowest();
    return pose_at(place, std::countr_zero(frontier.open_sides(place)));
  }

  // Whether paths through free places lead from each free one of `places` to an offer.
  bool all_in_reach(const Places& places, const Frontier<Places>& frontier) const {
    const Places offered = frontier.offered();
    for (const int start : (places & frontier.free) - offered) {
      Places unseen = frontier.free - Places::only(start);
      Places pending = paths_[start] & unseen;
      while ((pending & offered).none()) {
        if (pending.none()) return false;
        unseen -= pending;
        const int next = pending.take_lowest();
        pending |= paths_[next] & unseen;
      }
    }
    return true;
  }

  // The part of `within` that paths join to its first place.
  Places first_region(const Places& within) const {
    Places pending = Places::only(within.lowest());
    Places unseen = within - pending;
    while (pending.any() && unseen.any()) {
      const Places found = paths_[pending.take_lowest()] & unseen;
      unseen -= found;
      pending |= found;
    }
    return within - unseen;
  }

 private:
  Places neighbours(const Places& places) const {
    Places all;
    for (const int place : places) all |= paths_[place];
    return all;
  }

  void read_pattern(Frontier<Places>& frontier) {
    frontier = {Places::below(layout_.surface.area())};
    patterned_ = {};
    for (const int place : frontier.free) {
      paths_[place] = {};
      for (int side = 0, paths = 0; side < kWays; ++side) {
        const Fate fate = pattern_.fate(pose_at(place, side));
        patterned_.set(place, fate != Fate::undecided);
        if (fate == Fate::cut) continue;
        paths_[place].set(layout_.surface.neighbour(place, side));
        frontier.more_paths_than[paths++].set(place);
      }
    }
  }

  template <class OnLay>
  bool lay(Frontier<Places>& frontier, Pose entry, Places& changed, Places& bound, OnLay on_lay) {
    layout_.laid[place_of(entry)] = layout_.offers[entry];
    layout_.offers[layout_.surface.reverse(entry)] = layout_.laid[layout_.source(entry)];
    on_lay(entry, frontier.free);
    return cover(frontier, entry, 1, changed, bound);
  }

  template <class OnLay>
  bool lay_bound(Frontier<Places>& frontier, Places& bound, Places& changed, OnLay on_lay) {
    while (bound.any()) {
      const int place = bound.take_lowest();
      Pose edge = pose_at(place, 0);
      while (pattern_.fate(edge) != Fate::joined || frontier.free.test(layout_.source(edge)))
        ++edge;
      const std::optional<Pose> entry = open_twin(layout_, frontier, edge);
      if (!entry || !lay(frontier, *entry, changed, bound, on_lay)) return false;
    }
    return true;
  }

  bool cover(Frontier<Places>& frontier, Pose entry, int first_turn, Places& changed,
             Places& bound) {
    const int place = place_of(entry);
    const Places free_before = frontier.free;
    frontier.cover(place, paths_[place]);
    changed |= Places::only(place) | paths_[place];
    changed |= plane_.lay(layout_, entry, first_turn, free_before, frontier);
    return !patterned_.test(place) || obey_pattern(frontier, place, changed, bound);
  }

  // Closes the offers across a place's cut edges, and binds the places across its joined ones.
  bool obey_pattern(Frontier<Places>& frontier, int place, Places& changed, Places& bound) const {
    for (int side = 0; side < kWays; ++side) {
      const Pose edge = pose_at(place, side);
      const Fate fate = pattern_.fate(edge);
      const int other = layout_.source(edge);
      if (fate == Fate::undecided) continue;
      if (!frontier.free.test(other)) {
        if (layout_.is_joined(edge) != (fate == Fate::joined)) return false;
      } else if (fate == Fate::joined) {
        bound.set(other);
      } else if (const auto entry = open_twin(layout_, frontier, layout_.surface.reverse(edge))) {
        frontier.close(*entry);
        changed.set(other);
      }
    }
    return true;
  }

  Layout& layout_;
  const Pattern& pattern_;
  Plane plane_;
  std::vector<Places> paths_;  // for each place, the neighbours that the pattern does not cut off
  Places patterned_;           // the places with a decided edge
};

}  // namespace quadrille::nets

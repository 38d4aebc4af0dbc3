// The connected parts of one box's free surface, each with the offers that land in it.
//
// The figure can only enter a region through one of those offers. Laying a square changes just the
// region that it lies in, so only that one is flooded again.
#pragma once

#include <span>
#include <vector>

#include "nets/search/surface.hpp"

namespace quadrille::nets {

template <class Places, class Offers>
class Regions {
 public:
  struct Region {
    Places places;  // two or more
    Offers offers;
  };

  // The part that each node of the tree has for itself. The regions of all nodes on a path lie
  // one after another in a stack.
  struct State {
    Places lone;  // the regions of one place
    int begin = 0;
    int end = 0;
  };

  explicit Regions(const Surface& surface) : around_(neighbour_sets<Places>(surface)) {}

  std::span<const Region> of(const State& state) const {
    return {stack_.data() + state.begin, stack_.data() + state.end};
  }

  State start(const Places& free, const Offers& open) {
    make_room(0);
    stack_[0] = {free, open};
    return {{}, 0, 1};
  }

  // Covers a place. `fresh` are the offers made by its square, and onto(place) those on a place.
  template <class Onto>
  void cover(State& state, int place, const Offers& open, const Offers& fresh, Onto onto) {
    if (state.lone.test(place)) return state.lone.reset(place);
    make_room(state.end);
    Region* out = stack_.data() + state.end;
    const Region* touched = nullptr;
    for (const Region& region : of(state)) {
      const bool is_touched = region.places.test(place);
      touched = is_touched ? &region : touched;
      *out = region;
      out += !is_touched;
    }
    Places rest = touched->places - Places::only(place);
    Offers offers = (touched->offers | fresh) & open;
    // Each new region holds a neighbour of the place, so the last needs no flood.
    for (Places entries = around_[place] & rest; entries.several(); entries &= rest) {
      const Region part = flood(entries, rest, onto);
      if (part.places.none()) break;
      keep({part.places, part.offers & offers}, state, out);
      rest -= part.places;
      offers -= part.offers;
    }
    keep({rest, offers}, state, out);
    state.begin = state.end;
    state.end = static_cast<int>(out - stack_.data());
  }

 private:
  void make_room(int used) {
    const std::size_t needed = used + around_.size();
    if (stack_.size() < needed) stack_.resize(2 * needed);
  }

  // The part of `within` around the first entry; or nothing, if that part holds all the entries.
  template <class Onto>
  Region flood(const Places& entries, const Places& within, Onto onto) const {
    Region part{Places::only(entries.lowest())};
    for (Places pending = part.places; pending.any();) {
      const int place = pending.take_lowest();
      const Places found = (around_[place] & within) - part.places;
      part.offers |= onto(place);
      part.places |= found;
      pending |= found;
      if ((entries - part.places).none()) return {};
    }
    return part;
  }

  static void keep(const Region& region, State& state, Region*& out) {
    const bool is_lone = !region.places.several();
    state.lone |= is_lone ? region.places : Places();
    *out = region;
    out += !is_lone;
  }

  std::vector<Places> around_;
  std::vector<Region> stack_;
};

}  // namespace quadrille::nets

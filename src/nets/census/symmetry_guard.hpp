// Prunes a growing folding once one of its images under the box's symmetries is sure to be greater.
//
// Each symmetry's comparison runs along the edges in order until it meets one that is undecided.
// It is taken up again only when something happens at the places of that edge.
#pragma once

#include <cstdint>

#include "nets/census/pattern.hpp"
#include "nets/census/ranking.hpp"

namespace quadrille::nets {

template <class Places>
class SymmetryGuard {
 public:
  struct State {
    Bits<1> unsettled;  // the symmetries whose image may yet be greater
    Places watched;     // the places that their comparisons wait for
  };

  SymmetryGuard(const Layout& layout, const Ranking& ranking, const Pattern& pattern)
      : layout_(layout), ranking_(ranking), pattern_(pattern) {}

  State start() const {
    const auto symmetries = static_cast<int>(layout_.surface.symmetries().size());
    return {Bits<1>::below(symmetries), Places::only(0)};
  }

  // False if an image is greater.
  bool allows(State& state, const Frontier<Places>& frontier, const Places& changed) const {
    return (state.watched & changed).none() || compare_all(state, frontier);
  }

 private:
  enum class Verdict : std::uint8_t { greater, not_greater, waiting };

  bool compare_all(State& state, const Frontier<Places>& frontier) const {
    state.watched = {};
    for (const int symmetry : state.unsettled) {
      const Verdict image = compare_image(symmetry, frontier, state.watched);
      if (image == Verdict::greater) return false;
      state.unsettled.reset(symmetry, image == Verdict::not_greater);
    }
    return true;
  }

  Verdict compare_image(int symmetry, const Frontier<Places>& frontier, Places& watched) const {
    for (const auto [edge, image] : ranking_.moved_by(symmetry)) {
      const Fate own = fate(edge, frontier);
      const Fate other = fate(image, frontier);
      if (own == Fate::undecided || other == Fate::undecided) {
        const Pose awaited = own == Fate::undecided ? edge : image;
        watched.set(place_of(awaited));
        watched.set(layout_.source(awaited));
        return Verdict::waiting;
      }
      if (own != other) return own == Fate::cut ? Verdict::greater : Verdict::not_greater;
    }
    return Verdict::not_greater;
  }

  Fate fate(Pose edge, const Frontier<Places>& frontier) const {
    if (pattern_.fate(edge) != Fate::undecided) return pattern_.fate(edge);
    const bool near_is_free = frontier.free.test(place_of(edge));
    const bool far_is_free = frontier.free.test(layout_.source(edge));
    if (near_is_free && far_is_free) return Fate::undecided;
    if (!near_is_free && !far_is_free) return layout_.is_joined(edge) ? Fate::joined : Fate::cut;
    const Pose entry = near_is_free ? edge : layout_.surface.reverse(edge);
    return open_twin(layout_, frontier, entry) ? Fate::undecided : Fate::cut;
  }

  const Layout& layout_;
  const Ranking& ranking_;
  const Pattern& pattern_;
};

}  // namespace quadrille::nets

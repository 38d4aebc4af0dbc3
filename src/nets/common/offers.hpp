// The offers around a figure that grows on several boxes at once.
//
// An offer is a cell beside the figure, with one pose for each box. A cell gets at most one, from
// the first square that touches it; whether its other neighbours agree is checked at the end. Each
// offer has three sprouts, the cells to its left, ahead and to its right. A sprout is viable while
// taking the offer would make a new offer there. Offers are numbered as they are made, so every set
// of them is a bit set, and covering a place ends all that need it with a few ANDs.
#pragma once

#include <array>
#include <vector>

#include "nets/common/seeds.hpp"
#include "nets/search/bits.hpp"
#include "nets/search/lattice.hpp"

namespace quadrille::nets {

template <int kBoxes, class Places, class Offers>
class OfferBook {
 public:
  static constexpr int kSprouts = 3;
  using Poses = std::array<Pose, kBoxes>;

  // The part that each node of the tree has for itself.
  struct State {
    Offers open;
    std::array<Offers, kSprouts> viable;  // by sprout; only the open offers count
    std::array<Places, kBoxes> free;
    int offers = 0;
    int touches = 0;
    int seed = 0;

    Offers sprouting() const { return (viable[0] | viable[1] | viable[2]) & open; }
  };

  // Its poses are turned so that east is the heading.
  struct Offer {
    int cell = 0;
    int heading = 0;
    Poses poses{};
  };

  explicit OfferBook(const Seeds& seeds)
      : seeds_(seeds),
        area_(seeds.surface(0).area()),
        lattice_(area_),
        offers_(2 * static_cast<std::size_t>(area_)),
        touches_(3 * static_cast<std::size_t>(area_) + 2),
        touch_at_(lattice_.size()) {
    for (int box = 0; box < kBoxes; ++box) {
      const Surface& surface = seeds.surface(box);
      users_[box].resize(area_);
      for (int pose = 0; pose < surface.poses(); ++pose) {
        auto& sprouts = sprouts_[box].emplace_back();
        for (int sprout = 0; sprout < kSprouts; ++sprout) {
          const Pose edge = turned(static_cast<Pose>(pose), sprout - 1);
          sprouts[sprout] = {surface.roll(edge, kEast), seeds.key_part(box, edge)};
        }
      }
    }
    for (int offer = 0; offer < std::ssize(offers_); ++offer) flip_uses(offer);
  }

  const Lattice& lattice() const { return lattice_; }
  const Offer& operator[](int offer) const { return offers_[offer]; }
  // The offers that land on a place, open or not.
  const Offers& onto(int box, int place) const { return users_[box][place].offers; }

  // Lays the seed's first square at the origin. Offer 0 is its second square.
  State start(int seed) {
    State state{.seed = seed};
    for (int box = 0; box < kBoxes; ++box) {
      state.free[box] = Places::below(area_) - Places::only(place_of(seeds_[seed][box]));
    }
    touch(state, lattice_.origin());
    for (int way = 0; way < kWays; ++way) {
      Offer offer{lattice_.origin() + lattice_.step(way), way};
      int key = 0;
      for (int box = 0; box < kBoxes; ++box) {
        const Pose edge = turned(seeds_[seed][box], way);
        offer.poses[box] = seeds_.surface(box).roll(edge, kEast);
        key += seeds_.key_part(box, edge);
      }
      Touch& record = touch(state, offer.cell);
      if (!seeds_.is_banned(key, seed)) add(state, offer, record);
    }
    return state;
  }

  // Covers an offer's places, and ends the offers and sprouts that needed them.
  void cover(State& state, int offer) const {
    for (int box = 0; box < kBoxes; ++box) {
      const int place = place_of(offers_[offer].poses[box]);
      const Users& users = users_[box][place];
      state.free[box].reset(place);
      state.open -= users.offers;
      for (int sprout = 0; sprout < kSprouts; ++sprout)
        state.viable[sprout] -= users.sprouts[sprout];
    }
  }

  // Touches the sprouts of an offer that was just covered, and makes offers of the viable ones.
  void sprout_from(State& state, int taken) {
    const Offer& parent = offers_[taken];
    for (int sprout = 0; sprout < kSprouts; ++sprout) {
      const int heading = (parent.heading + sprout - 1) & 3;
      Offer offer{parent.cell + lattice_.step(heading), heading};
      if (is_touched(state, offer.cell)) continue;
      Touch& record = touch(state, offer.cell);
      if (!state.viable[sprout].test(taken)) continue;
      for (int box = 0; box < kBoxes; ++box) {
        offer.poses[box] = sprouts_[box][parent.poses[box]][sprout].pose;
      }
      add(state, offer, record);
    }
  }

 private:
  static constexpr int kNoOffer = -1;

  struct Sprout {
    Pose pose;
    int key_part;
  };
  // The offers, and the sprouts of offers, that land on one place.
  struct Users {
    Offers offers;
    std::array<Offers, kSprouts> sprouts;
  };
  struct Touch {
    int cell = 0;
    int offer = kNoOffer;
  };

  // A cell's record is never undone: it is believed only if a touch on this path points back.
  bool is_touched(const State& state, int cell) const {
    const int index = touch_at_[cell];
    return (index < state.touches) & (touches_[index].cell == cell);
  }

  Touch& touch(State& state, int cell) {
    touch_at_[cell] = static_cast<std::uint16_t>(state.touches);
    return touches_[state.touches++] = {cell};
  }

  void flip_uses(int offer) {
    for (int box = 0; box < kBoxes; ++box) {
      const Pose pose = offers_[offer].poses[box];
      users_[box][place_of(pose)].offers.flip(offer);
      for (int sprout = 0; sprout < kSprouts; ++sprout) {
        users_[box][place_of(sprouts_[box][pose][sprout].pose)].sprouts[sprout].flip(offer);
      }
    }
  }

  void add(State& state, const Offer& offer, Touch& record) {
    const int index = record.offer = state.offers++;
    flip_uses(index);  // those of the offer that had this number on an earlier path
    offers_[index] = offer;
    flip_uses(index);
    state.open.set(index);
    for (int sprout = 0; sprout < kSprouts; ++sprout) {
      const int heading = (offer.heading + sprout - 1) & 3;
      const int cell = offer.cell + lattice_.step(heading);
      if (is_touched(state, cell)) {
        end_sprout(state, touches_[touch_at_[cell]].offer, reversed(heading));
      } else {
        state.viable[sprout].set(index, can_grow(state, offer, sprout));
      }
    }
  }

  void end_sprout(State& state, int offer, int heading) const {
    if (offer != kNoOffer) state.viable[(heading - offers_[offer].heading + 1) & 3].reset(offer);
  }

  bool can_grow(const State& state, const Offer& offer, int sprout) const {
    bool is_free = true;
    int key = 0;
    for (int box = 0; box < kBoxes; ++box) {
      const Sprout& next = sprouts_[box][offer.poses[box]][sprout];
      is_free &= state.free[box].test(place_of(next.pose));
      key += next.key_part;
    }
    const bool is_banned = seeds_.is_banned(key, state.seed);
    return is_free & !is_banned;
  }

  const Seeds& seeds_;
  int area_;
  Lattice lattice_;
  std::array<std::vector<std::array<Sprout, kSprouts>>, kBoxes> sprouts_;  // by box and pose
  std::array<std::vector<Users>, kBoxes> users_;                           // by box and place
  std::vector<Offer> offers_;
  std::vector<Touch> touches_;
  std::vector<std::uint16_t> touch_at_;  // by cell
};

}  // namespace quadrille::nets

// The other ways in which a growing figure might fold into the same box.
//
// There is one rival for each other start of the root square. It rolls along as the figure grows,
// and drops out at its first overlap, so few finished figures need any comparison at all.
#pragma once

#include <vector>

#include "nets/census/layout.hpp"
#include "nets/census/ranking.hpp"

namespace quadrille::nets {

// There are no more starts than places, so a set of rivals has the type of a set of places.
template <class Places>
class Rivals {
 public:
  explicit Rivals(const Layout& layout)
      : layout_(layout),
        area_(layout.surface.area()),
        all_(Places::below(area_)),
        around_(neighbour_sets<Places>(layout.surface)),
        poses_(static_cast<std::size_t>(area_) * area_),
        owners_(poses_.size()),
        joined_(layout.surface.poses()) {}

  // Lays the root square for each rival. Start 0 is the figure's own.
  Places start() {
    const auto starts = layout_.surface.starts();
    for (int rival = 0; const Pose pose : starts) poses_[index(rival++, 0)] = pose;
    return Places::below(static_cast<int>(starts.size())) - Places::only(0);
  }

  // Those of `alive` that can take the offer too.
  Places follow(Places alive, Pose entry, const Places& free_before) {
    const Step step = step_of(entry);
    for (const int rival : alive) {
      const Pose pose = pose_after(rival, step);
      const bool overlaps = covers(rival, place_of(pose), free_before);
      Pose& owner = owners_[index(rival, place_of(pose))];
      owner = overlaps ? owner : static_cast<Pose>(place_of(entry));
      poses_[index(rival, place_of(entry))] = pose;
      alive.reset(rival, overlaps);
    }
    return alive;
  }

  // False if the offers that the rival could take do not lead to all of its own free places.
  bool may_finish(int rival, const Frontier<Places>& frontier) const {
    Places unseen = all_;
    for (const int square : all_ - frontier.free)
      unseen.reset(place_of(poses_[index(rival, square)]));
    Places pending;
    for (int side = 0; side < kWays; ++side) {
      for (const int place : frontier.open[side] & frontier.free) {
        pending.set(place_of(pose_after(rival, step_of(pose_at(place, side)))));
      }
    }
    pending &= unseen;
    for (unseen -= pending; pending.any() && unseen.any();) {
      const Places found = around_[pending.take_lowest()] & unseen;
      unseen -= found;
      pending |= found;
    }
    return unseen.none();
  }

  // Whether the rival folds the finished figure without a tear, and outranks its own folding.
  bool wins(int rival, const JoinedEdges& own, const Ranking& ranking) {
    for (int pose = 0; pose < layout_.surface.poses(); ++pose) {
      const auto edge = static_cast<Pose>(pose);
      const int way = way_through(layout_.laid[place_of(edge)].pose, edge);
      const Pose here = poses_[index(rival, place_of(edge))];
      const Pose there = poses_[index(rival, layout_.source(edge))];
      if (own[edge] && layout_.surface.roll(here, way) != there) return false;
      joined_[turned(here, way)] = own[edge];
    }
    return ranking.outranks(joined_, own);
  }

 private:
  struct Step {
    int from;
    int way;
  };

  int index(int rival, int place) const { return rival * area_ + place; }

  Step step_of(Pose entry) const {
    return {layout_.source(entry), reversed(way_through(layout_.offers[entry].pose, entry))};
  }

  Pose pose_after(int rival, Step step) const {
    return layout_.surface.roll(poses_[index(rival, step.from)], step.way);
  }

  // An owner is never undone: it is believed only if it is laid, and points back.
  bool covers(int rival, int place, const Places& free) const {
    const int owner = owners_[index(rival, place)];
    const bool owner_is_laid = !free.test(owner);
    return (place_of(poses_[index(rival, owner)]) == place) & owner_is_laid;
  }

  const Layout& layout_;
  int area_;
  Places all_;
  std::vector<Places> around_;
  // A square of the figure is named by the place that it has in the figure's own folding.
  std::vector<Pose> poses_;   // by rival and square
  std::vector<Pose> owners_;  // by rival and place: the square that covers it
  JoinedEdges joined_;
};

}  // namespace quadrille::nets

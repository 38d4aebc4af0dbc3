// The tree of all foldings of one box.
//
// The top levels each decide an edge of the pattern: branch 0 joins it, and branch 1 cuts it. Then
// the figure grows from the root. Each node picks an open offer: branch 0 takes it, and branch 1
// refuses it for good, so each folding is met once. A branch dies when some free place can no
// longer be reached from an offer. The symmetry guard and the rivals keep one folding of each net;
// where neither has any more to say, the rest of a count is left to the region counter.
#pragma once

#include <optional>

#include "nets/census/region_counter.hpp"
#include "nets/census/rivals.hpp"
#include "nets/census/symmetry_guard.hpp"
#include "nets/search/harvest.hpp"

namespace quadrille::nets {

template <int kWords, class Plane>
class CensusTree {
  using Places = Bits<kWords>;
  static constexpr bool kCountsRegions = !Plane::kAllowsSlits && kWords == 1;

 public:
  static constexpr int kWorkPerNode = kWords;
  static constexpr int kBitsPerLevel = 1;

  struct Node {
    int branches = 2;
    int decided = 0;  // edges of the pattern
    bool growing = false;
    Pose offer = 0;
    Frontier<Places> frontier;
    Places rivals;
    typename SymmetryGuard<Places>::State symmetry;
  };

  CensusTree(const Search& search, const Context& context)
      : context_(context),
        box_(search.boxes.front()),
        layout_(rooted_surface(box_, search.root)),
        ranking_(layout_.surface),
        pattern_(layout_, ranking_.edges().first(std::min(layout_.surface.area(), kMaxPattern))),
        growth_(layout_, pattern_),
        guard_(layout_, ranking_, pattern_),
        rivals_(layout_),
        cells_(layout_.surface.area()),
        joined_(layout_.surface.poses()) {
    if constexpr (Plane::kAllowsSlits) stencil_.emplace(layout_.lattice);
    if constexpr (kCountsRegions) counter_.emplace(layout_, growth_);
  }

  std::span<const Box> boxes() const { return {&box_, 1}; }
  // Each edge is offered at most once.
  int max_depth() const { return pattern_.max_size() + 2 * layout_.surface.area(); }

  Node root() const {
    return {.frontier = {Places::below(layout_.surface.area())}, .symmetry = guard_.start()};
  }

  bool descend(const Node& parent, int branch, Node& child) {
    child = parent;
    if (!parent.growing) return decide(child, branch == 0 ? Fate::joined : Fate::cut);
    Places changed = Places::only(place_of(child.offer));
    if (branch != 0) {
      child.frontier.close(child.offer);
    } else if (!growth_.take(child.frontier, child.offer, changed, rival_follower(child))) {
      return false;
    }
    return go_on(child, changed);
  }

  bool count_at_once(const Node& node, Harvest& harvest)
    requires kCountsRegions
  {
    const Frontier<Places>& frontier = node.frontier;
    if (!node.growing || node.symmetry.unsettled.any()) return false;
    if (frontier.free.count() > RegionCounter<Places>::kMaxPlaces) return false;
    for (const int rival : node.rivals) {
      if (rivals_.may_finish(rival, frontier)) return false;
    }
    const auto [ways, steps] = counter_->count(frontier);
    harvest.add_count(ways);
    harvest.charge(steps);
    return true;
  }

  __attribute__((noinline)) void reap(const Node& leaf, Harvest& harvest) {
    for (std::size_t place = 0; place < cells_.size(); ++place) {
      cells_[place] = layout_.laid[place].cell;
    }
    if (!is_outranked(leaf, harvest)) harvest.add(cells_);
  }

 private:
  static constexpr int kMaxPattern = 32;
  static constexpr std::uint64_t kSlitWorkPerSquare = 4;

  auto rival_follower(Node& node) {
    return [this, &node](Pose entry, const Places& free_before) {
      node.rivals = rivals_.follow(node.rivals, entry, free_before);
    };
  }

  // The pattern ends once it has settled every symmetry.
  __attribute__((noinline)) bool decide(Node& node, Fate fate) {
    pattern_.decide(node.decided++, fate);
    Places changed = node.frontier.free;
    if (!guard_.allows(node.symmetry, node.frontier, changed)) return false;
    if (!pattern_.is_feasible()) return false;
    if (node.symmetry.unsettled.any() && node.decided < pattern_.max_size()) return true;
    pattern_.add_implied_cuts();
    if (!pattern_.is_feasible()) return false;
    node.growing = true;
    node.rivals = rivals_.start();
    return growth_.start(node.frontier, changed, rival_follower(node)) && go_on(node, changed);
  }

  // Prunes, and picks the next offer. Watched places go first, so that symmetries prune early.
  bool go_on(Node& node, const Places& changed) const {
    if (!growth_.all_in_reach(changed, node.frontier)) return false;
    if (!guard_.allows(node.symmetry, node.frontier, changed)) return false;
    const Places offered = node.frontier.offered();
    const Places urgent = offered & node.symmetry.watched;
    if (offered.none()) {
      node.branches = 0;
    } else {
      node.offer = growth_.choose(node.frontier, urgent.any() ? urgent : offered);
    }
    return true;
  }

  // The rivals stand for every uncut folding, and only a figure with a hole has any other.
  bool is_outranked(const Node& leaf, Harvest& harvest) {
    const bool may_be_slit = stencil_ && stencil_->has_hole(cells_);
    if (!may_be_slit && leaf.rivals.none()) return false;
    for (std::size_t edge = 0; edge < joined_.size(); ++edge) {
      joined_[edge] = layout_.is_joined(static_cast<Pose>(edge));
    }
    if (may_be_slit) {
      harvest.charge(kSlitWorkPerSquare * cells_.size());
      return ranking_.any_folding_outranks(layout_.lattice.figure(cells_), joined_, context_);
    }
    for (const int rival : leaf.rivals) {
      if (rivals_.wins(rival, joined_, ranking_)) return true;
    }
    return false;
  }

  const Context& context_;
  Box box_;
  Layout layout_;
  Ranking ranking_;
  Pattern pattern_;
  Growth<Places, Plane> growth_;
  SymmetryGuard<Places> guard_;
  Rivals<Places> rivals_;
  std::optional<Stencil> stencil_;
  std::optional<RegionCounter<Places>> counter_;
  std::vector<int> cells_;
  JoinedEdges joined_;
};

}  // namespace quadrille::nets

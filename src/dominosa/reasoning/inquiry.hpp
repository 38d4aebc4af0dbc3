// What a rule works through. The same rule serves two callers. While solving, its conclusions
// take effect at once, it is shown only what changed since it last looked, and its reasons are
// never built. While explaining, the board stays as it is and every finding is written down.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "dominosa/reasoning/finding.hpp"

namespace quadrille::dominosa::reasoning {

// A list of small integers that holds each once, and is emptied in the time of its length.
class FreshList {
 public:
  explicit FreshList(int limit) : items_(limit + 1), listed_(limit) {}

  void clear() {
    for (const int item : items()) listed_[item] = 0;
    size_ = 0;
  }
  void add_if(bool condition, int item) {
    const int is_new = static_cast<int>(condition) & ~listed_[item];
    items_[size_] = item;
    size_ += static_cast<std::size_t>(is_new);
    listed_[item] |= is_new;
  }
  std::span<const int> items() const { return {items_.data(), size_}; }

 private:
  std::vector<int> items_;
  std::vector<int> listed_;
  std::size_t size_ = 0;
};

class Inquiry {
 public:
  // The value of `seen` for a rule that has yet to look at the board.
  static constexpr int kNothingSeen = -1;

  // For solving. The rule has taken the first `seen` removals of the trail into account.
  Inquiry(Candidates& candidates, FreshList& fresh, int seen)
      : board(candidates), layout(candidates.layout()), fresh_(fresh), seen_(seen) {}
  // For explaining.
  Inquiry(Candidates& candidates, FreshList& fresh, std::vector<Finding>& findings)
      : Inquiry(candidates, fresh, kNothingSeen) {
    findings_ = &findings;
  }

  Candidates& board;
  const Layout& layout;

  bool is_explaining() const { return findings_ != nullptr; }

  // The open cells, their numbers, or the pieces, that have lost a place since the rule last
  // looked. Each list is good until the next is asked for.
  std::span<const Cell> fresh_cells();
  std::span<const int> fresh_numbers();
  std::span<const PieceId> fresh_pieces();

  // Calls `visit` with each item of the queue, and with those that join it meanwhile.
  template <class Visit>
  void drain(LoneQueue& queue, Visit visit) {
    LoneQueue::Span unsettled = queue.span();
    while (!queue.empty() && !board.at_dead_end()) {
      visit(queue.pop());
      if (is_explaining() && findings_->empty()) unsettled = queue.span();
    }
    if (is_explaining()) queue.restore(unsettled);
  }

  void settle(Place place) {
    if (is_explaining()) {
      placed_ = place;
    } else {
      board.settle(place);
    }
  }
  // Does nothing if the place is dead already.
  void rule_out(Place place) {
    if (!board.is_live(place)) return;
    if (is_explaining()) {
      removed_.push_back(place);
    } else {
      board.remove(place);
    }
  }
  // Rules out those places of the piece that `is_out` picks.
  template <class IsOut>
  void rule_out_places(PieceId piece, IsOut is_out) {
    const std::span<const Place> places = board.live_places(piece);
    // Backwards, because a removal fills its gap from the end.
    for (std::size_t i = places.size(); i-- > 0;) {
      if (is_out(places[i])) rule_out(places[i]);
    }
  }

  // Ends one argument. While explaining, and if it led to anything, `reason` fills in the finding.
  template <class Reason>
  void because(Reason reason) {
    if (!is_explaining() || (placed_ == kNone && removed_.empty())) [[likely]] {
      return;
    }
    reason(open_finding());
  }

 private:
  Finding& open_finding();
  template <class Visit>
  void visit_changed_cells(Visit visit) const;

  FreshList& fresh_;
  int seen_;
  std::vector<Finding>* findings_ = nullptr;
  Place placed_ = kNone;
  std::vector<Place> removed_;
};

}  // namespace quadrille::dominosa::reasoning

// Lays each placement in turn, follows it by easier rules, and takes it back.
#pragma once

#include "dominosa/reasoning/reasoner.hpp"

namespace quadrille::dominosa::reasoning {

// Rules out the placements that the tiers up to `Tier` follow to a dead end. A finding's size is
// the number of dominoes laid on the way; its chain is left for the Prover to write.
template <Grade Tier>
class TrialSearch {
 public:
  explicit TrialSearch(const Layout& layout) : follower_(layout, Tier) {}

  void operator()(Inquiry& inquiry) {
    Candidates& board = inquiry.board;
    for (const Place place : inquiry.layout.places()) {
      if (board.at_dead_end()) return;
      if (!board.is_live(place) || !board.is_open(Layout::first(place))) continue;
      const Candidates::Mark before = board.mark();
      board.settle(place);
      follower_.run(board, Tier);
      const bool fails = board.at_dead_end();
      const int laid = board.mark().settled - before.settled;
      board.undo_to(before);
      if (!fails) continue;
      inquiry.rule_out(place);
      inquiry.because([&](Finding& finding) { finding.size = laid; });
      // Otherwise each later trial would work through the consequences again.
      if (!inquiry.is_explaining()) follower_.run(board, Grade::trivial);
    }
  }

 private:
  Reasoner follower_;
};

}  // namespace quadrille::dominosa::reasoning

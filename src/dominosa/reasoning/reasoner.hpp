// Applies the rules until none has anything to add. Each rule remembers how much of the trail it
// has seen, so it runs only after a change, and most look only at the cells or pieces that changed.
#pragma once

#include <vector>

#include "dominosa/reasoning/rule.hpp"

namespace quadrille::dominosa::reasoning {

constexpr Grade next_tier(Grade tier) { return static_cast<Grade>(static_cast<int>(tier) + 1); }

class Reasoner {
 public:
  // Prepares the rules of the tiers up to `highest`, for candidates of this layout.
  Reasoner(const Layout& layout, Grade highest);
  // The same, for boards so large that one run must be able to stop. The context outlives this.
  Reasoner(const Layout& layout, Grade highest, const Context& context);

  // Applies the tiers up to `tier` until they stall, solve the board or reach a dead end.
  void run(Candidates& board, Grade tier);
  // The same, but goes on from the last run, since which the board has only lost places.
  void resume(Candidates& board, Grade tier);
  // Runs one tier after another, up to `highest`, until one decides the board. Gives the last.
  Grade climb(Candidates& board, Grade highest);

  // Every use of the rule that the board offers. The board is left as it was.
  std::vector<Finding> findings(Candidates& board, const Rule& rule);

 private:
  struct Worker {
    const Rule* rule = nullptr;
    Search search;
    int seen = Inquiry::kNothingSeen;
  };

  void settle_lone_items(Candidates& board);
  bool removes_any(Worker& worker, Candidates& board);

  std::vector<Worker> workers_;  // in the order of their pace
  FreshList fresh_;
  const Context* context_ = nullptr;
};

}  // namespace quadrille::dominosa::reasoning

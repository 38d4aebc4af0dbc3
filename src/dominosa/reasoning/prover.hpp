// Writes a solution as a person would find it: one finding at a time, always of the easiest rule
// that has one. It then walks back from the dominoes and drops every removal that none rests on.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dominosa/reasoning/reasoner.hpp"
#include "quadrille/context.hpp"

namespace quadrille::dominosa::reasoning {

class Prover {
 public:
  enum class Goal : std::uint8_t { next_domino, whole_board };

  Prover(const Layout& layout, const Context& context);

  // The steps from `start` to the goal. `solution` lists the places of the only solution. If there
  // are several, it is empty; then no trials are made, and there may be no steps.
  std::vector<Finding> prove(const Candidates& start, std::span<const Place> solution, Goal goal);

 private:
  struct Line;

  std::optional<Finding> easiest_step(Line& line, Grade highest);
  std::optional<Finding> oldest_lone_step(Line& line);
  Finding shortest_trial(const Line& line, std::vector<Finding> trials);
  void write_chain(Finding& trial, const Candidates& board);

  Reasoner reasoner_;
  const Context* context_;
  std::vector<bool> in_solution_;
};

// What the steps add to a score, with their chains.
int effort_of(std::span<const Finding> steps);

}  // namespace quadrille::dominosa::reasoning

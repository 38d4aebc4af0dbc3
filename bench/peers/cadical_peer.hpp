// The CaDiCaL SAT solver on the usual encoding: a variable for each placement, and exactly one
// placement for each cell and each domino. Header-only, so that tests can use it as an oracle.
#pragma once

#include <cadical.hpp>
#include <cstdint>
#include <vector>

#include "peers/exact_cover.hpp"

namespace quadrille::bench {

// The number of solutions, up to `limit`, by forbidding each one that is found.
inline std::uint64_t count_with_cadical(const dominosa::Board& board, std::uint64_t limit) {
  constexpr int kSatisfiable = 10;
  const ExactCover cover = exact_cover_of(board);
  const auto variables = static_cast<int>(cover.options.size());
  std::vector<std::vector<int>> choices(cover.item_count);
  for (int variable = 1; variable <= variables; ++variable) {
    for (const int item : cover.options[variable - 1]) choices[item].push_back(variable);
  }

  CaDiCaL::Solver solver;
  solver.set("quiet", 1);
  const auto add_clause = [&](const std::vector<int>& literals) {
    for (const int literal : literals) solver.add(literal);
    solver.add(0);
  };
  for (const std::vector<int>& rivals : choices) {
    add_clause(rivals);
    for (const int first : rivals) {
      for (const int second : rivals) {
        if (first < second) add_clause({-first, -second});
      }
    }
  }

  std::uint64_t found = 0;
  for (; found < limit && solver.solve() == kSatisfiable; ++found) {
    std::vector<int> not_again;
    for (int variable = 1; variable <= variables; ++variable) {
      if (solver.val(variable) > 0) not_again.push_back(-variable);
    }
    add_clause(not_again);
  }
  return found;
}

}  // namespace quadrille::bench

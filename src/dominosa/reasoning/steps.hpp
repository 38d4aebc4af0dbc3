// From the findings of a proof to the public steps, in the user's own rows, columns and labels.
#pragma once

#include <span>
#include <vector>

#include "dominosa/reasoning/finding.hpp"
#include "dominosa/reasoning/wording.hpp"
#include "quadrille/dominosa/reasoning.hpp"

namespace quadrille::dominosa::reasoning {

// Throws LimitError if the board is too large to go through one step at a time.
void require_explainable(const Board& board);

// The places of a solution's dominoes.
std::vector<Place> places_of(const Solution& solution, const Wording& words);

std::vector<Step> to_steps(std::span<const Finding> findings, const Wording& words);

}  // namespace quadrille::dominosa::reasoning

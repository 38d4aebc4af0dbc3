// Drops the options that not even a solution with fractions of dominoes can use. On a random board
// of any size that is nearly every wrong option, so this is what makes large boards easy.
#pragma once

#include <span>

#include "dominosa/solving/cover/parts.hpp"

namespace quadrille::dominosa {

// `options` are open, and make up whole parts. False if there is no solution.
bool drop_priced_out(std::span<const int> options, Assignment& assignment, Parts& parts,
                     Effort& effort);

}  // namespace quadrille::dominosa

// The options that say which puzzles to generate.
#pragma once

#include <vector>

#include "frame/invocation.hpp"
#include "quadrille/dominosa/generate.hpp"

namespace quadrille::cli {

std::vector<Option> recipe_options();

// Reads those options and their files. Draws a seed if there is none.
dominosa::Recipe read_recipe(Invocation& invocation);

}  // namespace quadrille::cli

// Every command of the program.
#pragma once

#include <vector>

#include "frame/command.hpp"

namespace quadrille::cli {

std::vector<Group> all_groups();

}  // namespace quadrille::cli

// The figures of six squares, each once up to turns and flips, and never taller than wide.
#pragma once

#include <vector>

#include "quadrille/nets/fold.hpp"

namespace quadrille::sheets {

// All 35.
const std::vector<nets::Figure>& hexominoes();

// The 11 that fold into a cube.
const std::vector<nets::Figure>& cube_nets();

}  // namespace quadrille::sheets

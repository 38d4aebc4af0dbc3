// A plain baseline: builds all eight images of each grid, and keeps the least in a hash set.
#pragma once

#include <string>
#include <string_view>

namespace quadrille::bench {

// The first line of each class. The lines are grids of one-byte cells in row form.
std::string dedupe_plainly(std::string_view lines, bool relabel);

}  // namespace quadrille::bench

// Nets found the plain way, in 3D coordinates, sharing no geometry with the library. It is the
// baseline of the benchmark and the oracle of the tests.
#pragma once

#include <set>
#include <string>

#include "quadrille/nets/fold.hpp"

namespace quadrille::bench {

// Every net of the box in canonical row form. It meets every folding and keeps the outlines.
std::set<std::string> plain_nets(const nets::Box& box, bool slits = false);

// In how many of the box's poses under its first square the figure folds, uncut.
int plain_folding_poses(const nets::Figure& figure, const nets::Box& box);

}  // namespace quadrille::bench

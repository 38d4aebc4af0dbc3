// Gives each join one tab. A tab's sides lean in by more than 45 degrees, so it cannot reach a
// tab on an edge at right angles to its own. That leaves only edges that face it across a gap,
// and it is trimmed to stop short of those.
#pragma once

#include <span>

#include "sheets/cutout/pattern.hpp"

namespace quadrille::sheets {

// How far a tab's side leans in for each millimetre of its depth.
inline constexpr double kTabShoulder = 1.2;

// Sets the depth of each tab, up to `wanted`. A join gets none only if both edges lie in slits.
void add_tabs(std::span<GluedEdge> edges, double wanted);

}  // namespace quadrille::sheets

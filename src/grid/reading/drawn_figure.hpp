// Figures as people draw them: with spaces or empty cells for the gaps, and ragged rows.
#pragma once

#include <span>
#include <string_view>

#include "quadrille/symbols.hpp"

namespace quadrille {

// The rows as a rectangle, with '.' in every gap.
SymbolGrid read_drawn_figure(std::span<const std::string_view> rows);

}  // namespace quadrille

// Lengths and paper sizes as people type them. Each reader throws InputError.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "sheets/layout/drawing.hpp"

namespace quadrille::sheets {

inline constexpr Extent kA4{210, 297};

// "30mm", "2.5cm", "0.5in" or "12pt", in millimetres.
double parse_length(std::string_view text);

// "60x40x25mm".
std::array<double, 3> parse_dimensions(std::string_view text);

// A name such as "a4" or "letter", or a width and a height: "6x9in", "148x210mm".
Extent parse_page(std::string_view text);

// To a hundredth, without needless zeros or a unit: "30", "152.4".
std::string millimetres(double length);

}  // namespace quadrille::sheets

// The drawing vocabulary that all sheets use.
#pragma once

#include "draw/canvas.hpp"

namespace quadrille::sheets {

using draw::Align;
using draw::Canvas;
using draw::Colour;
using draw::Extent;
using draw::Font;
using draw::Frame;
using draw::kInch;
using draw::kPoint;
using draw::Path;
using draw::Pen;
using draw::Point;
using draw::Rect;

// The thinnest line and the smallest text that print-on-demand services accept.
inline constexpr double kThinLine = 0.75 * kPoint;
inline constexpr double kSmallestText = 7 * kPoint;

inline constexpr Colour kPaleGrey{0xE4E4E4};
inline constexpr Colour kMidGrey{0x999999};

// Writes digits or capitals with `at` level with their middle.
inline void write_level(Canvas& canvas, std::string_view text, Point at, const Font& font,
                        Align align = Align::centre) {
  constexpr double kCapitalHeight = 0.72;
  canvas.write(text, {at.x, at.y + font.size * kCapitalHeight / 2}, font, align);
}

}  // namespace quadrille::sheets

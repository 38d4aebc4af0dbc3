// SVG, written directly: sizes are millimetres, text stays text, and layers are named groups.
#pragma once

#include <memory>

#include "draw/canvas.hpp"

namespace quadrille::draw {

// The viewer chooses the font, so this canvas measures text by the widths of DejaVu Sans, which
// is wider than most.
std::unique_ptr<Canvas> make_svg_canvas(const Document& document = {});

}  // namespace quadrille::draw

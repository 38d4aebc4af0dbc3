// Figures drawn with characters: a solid line where the paper is cut, a dashed one at a crease.
#pragma once

#include <string>

#include "quadrille/nets/fold.hpp"

namespace quadrille::nets {

// R, L, U, D, F or B, as on a Rubik's cube.
constexpr char face_letter(Face face) { return "RLUDFB"[static_cast<int>(face)]; }

// Each square's face letter, with '.' in the gaps.
SymbolGrid face_letters(const Figure& figure, const Folding& folding);

// Each square shows its face letter.
std::string picture_of(const Figure& figure, const Folding& folding, bool ascii);

// The two squares that the obstacle names, if it names any, show an X.
std::string picture_of(const Figure& figure, const Obstacle& obstacle, bool ascii);

}  // namespace quadrille::nets

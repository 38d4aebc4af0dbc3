// A sheet to cut, fold and glue: a pattern, sized and placed on a page.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sheets/cutout/pattern.hpp"
#include "sheets/layout/lengths.hpp"

namespace quadrille::sheets {

inline constexpr int kMaxCutoutArea = 2000;

struct CutoutOptions {
  Extent page = kA4;
  std::optional<double> tab;  // the depth of tabs; by default it suits the size of the faces
  std::string title;
};

struct Cutout {
  Extent page;
  Pattern pattern;              // in its place on the page
  std::array<double, 3> sides;  // of the finished box
  std::string title;
};

// The net with squares of that side, or else the largest that fit the page. Throws InputError if
// it does not fit, or is too small to cut; and LimitError past kMaxCutoutArea squares.
Cutout net_cutout(const nets::Figure& figure, const nets::Folding& folding,
                  std::optional<double> square, const CutoutOptions& options = {});

// The different nets of a real box that are made of whole faces: 54 if its three sides differ.
std::vector<Pattern> whole_face_nets(const std::array<double, 3>& sides, double tab);

// The one of those that leaves most room on the page: at true size, or with `fit` as large as the
// page allows. Throws as net_cutout() does.
Cutout box_cutout(const std::array<double, 3>& sides, bool fit, const CutoutOptions& options = {});

// Draws one page, with the layers "labels", "fold" and "cut".
void draw_cutout(Canvas& canvas, const Cutout& cutout);

// The part of a page that a pattern may take.
Rect pattern_area(Extent page);

}  // namespace quadrille::sheets

// A cube with a mark on each face, and all that can be seen of it.
#pragma once

#include <array>
#include <vector>

#include "sheets/worksheet/cube_net.hpp"
#include "sheets/worksheet/emblems.hpp"

namespace quadrille::sheets {

// A mark for each square of a net, turned as it is on the paper.
using NetMarks = std::array<Mark, kCubeFaces>;

// The top, front and right faces. An unturned mark on top points to the back, and the others up.
using View = std::array<Mark, 3>;

// The folded net in each of its 24 rotations, printed side out.
std::vector<View> views_of(const CubeNet& net, const NetMarks& marks);

void draw_marked_net(Canvas& canvas, const CubeNet& net, const NetMarks& marks, Rect area);

// The cube from above its front right corner.
void draw_view(Canvas& canvas, const View& view, Rect area);

}  // namespace quadrille::sheets

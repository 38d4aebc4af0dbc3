#include "sheets/worksheet/marked_cube.hpp"

#include <algorithm>

#include "sheets/figures/figure_picture.hpp"

namespace quadrille::sheets {
namespace {

using nets::Face;

nets::Point negated(const nets::Point& a) { return {-a[0], -a[1], -a[2]}; }

nets::Point cross(const nets::Point& a, const nets::Point& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

// The mark on the face that looks along `outward`, as seen with `up` pointing up.
Mark mark_seen(const CubeNet& net, const NetMarks& marks, const nets::Point& outward,
               const nets::Point& up) {
  const int square = net.square_on(*std::ranges::find(nets::kFaces, outward, nets::normal));
  const nets::Placement& placement = net.folding.placements[square];
  // Each clockwise turn of the paper brings the next of these directions to the top.
  const std::array tops = {negated(placement.down), negated(placement.right), placement.down,
                           placement.right};
  return marks[square].turned(static_cast<int>(std::ranges::find(tops, up) - tops.begin()));
}

}  // namespace

std::vector<View> views_of(const CubeNet& net, const NetMarks& marks) {
  std::vector<View> views;
  for (const Face top_face : nets::kFaces) {
    for (const Face front_face : nets::kFaces) {
      if (front_face == top_face || front_face == opposite(top_face)) continue;
      const nets::Point top = normal(top_face);
      const nets::Point front = normal(front_face);
      views.push_back({mark_seen(net, marks, top, negated(front)),
                       mark_seen(net, marks, front, top),
                       mark_seen(net, marks, cross(top, front), top)});
    }
  }
  return views;
}

void draw_marked_net(Canvas& canvas, const CubeNet& net, const NetMarks& marks, Rect area) {
  const Cells cells = cells_for(net.figure, area);
  const double half = cells.side / 2;
  for (int i = 0; i < kCubeFaces; ++i) {
    marks[i].draw(canvas, {cells.centre(net.square(i)), {half, 0}, {0, half}});
  }
  draw_squares(canvas, net.figure, cells);
}

void draw_view(Canvas& canvas, const View& view, Rect area) {
  constexpr double kCosine30 = 0.8660254037844386;
  constexpr std::array kShades = {Colour::white, Colour{0xF3F3F3}, kPaleGrey};
  // Half an edge along each axis, in isometric projection.
  const double half = std::min(area.height, area.width / kCosine30) / 4;
  const Point x{half * kCosine30, half / 2};
  const Point y{0, -half};
  const Point z{-half * kCosine30, half / 2};
  const std::array<Frame, 3> faces = {{{area.centre() + y, x, z},
                                       {area.centre() + z, x, y * -1},
                                       {area.centre() + x, z * -1, y * -1}}};
  const Path square = Path().rectangle({-1, -1, 2, 2});
  for (std::size_t i = 0; i < faces.size(); ++i) {
    canvas.fill(square.mapped(faces[i]), kShades[i]);
    view[i].draw(canvas, faces[i]);
  }
  for (const Frame& face : faces) canvas.stroke(square.mapped(face), {1.5 * kThinLine});
}

}  // namespace quadrille::sheets

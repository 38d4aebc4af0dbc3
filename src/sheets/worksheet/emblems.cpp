#include "sheets/worksheet/emblems.hpp"

#include <initializer_list>

namespace quadrille::sheets {
namespace {

// A polygon from part of its corners, which are repeated in equal turns about the middle.
Path whirled(std::initializer_list<Point> part, int copies = 1) {
  std::vector<Point> corners;
  for (int copy = 0; copy < copies; ++copy) {
    for (Point corner : part) {
      for (int turn = 0; turn < copy * 4 / copies; ++turn) corner = turned_right(corner);
      corners.push_back(corner);
    }
  }
  return Path().polygon(corners);
}

Path dots(std::initializer_list<Point> centres, double radius) {
  Path path;
  for (const Point centre : centres) path.circle(centre, radius);
  return path;
}

}  // namespace

const std::vector<Emblem>& emblems() {
  static const std::vector<Emblem> all = {
      {"disc", 1, Path().circle({}, 0.5)},
      {"ring", 1, Path().circle({}, 0.62).circle({}, 0.42)},
      {"cross", 1, whirled({{-0.17, -0.66}, {0.17, -0.66}, {0.17, -0.17}}, 4)},
      {"frame", 1, Path().rectangle({-0.6, -0.6, 1.2, 1.2}).rectangle({-0.4, -0.4, 0.8, 0.8})},
      {"star", 1, whirled({{0.68, -0.68}, {0.27, 0}}, 4)},
      {"four dots", 1, dots({{-0.42, -0.42}, {0.42, -0.42}, {0.42, 0.42}, {-0.42, 0.42}}, 0.21)},
      {"bar", 2, Path().rectangle({-0.18, -0.7, 0.36, 1.4})},
      {"hourglass", 2, whirled({{-0.5, -0.65}, {0.5, -0.65}, {0.07, 0}}, 2)},
      {"arrow", 4,
       whirled({{0, -0.75},
                {0.55, -0.05},
                {0.17, -0.05},
                {0.17, 0.72},
                {-0.17, 0.72},
                {-0.17, -0.05},
                {-0.55, -0.05}})},
      {"T", 4,
       whirled({{-0.6, -0.64},
                {0.6, -0.64},
                {0.6, -0.32},
                {0.16, -0.32},
                {0.16, 0.68},
                {-0.16, 0.68},
                {-0.16, -0.32},
                {-0.6, -0.32}})},
      {"U", 4,
       whirled({{-0.55, -0.62},
                {-0.27, -0.62},
                {-0.27, 0.34},
                {0.27, 0.34},
                {0.27, -0.62},
                {0.55, -0.62},
                {0.55, 0.62},
                {-0.55, 0.62}})},
      {"black corner", 4, whirled({{-1, -1}, {0.3, -1}, {-1, 0.3}})},
  };
  return all;
}

void Mark::draw(Canvas& canvas, Frame face) const {
  for (int turn = 0; turn < turns_; ++turn) face = {face.origin, face.down, face.across * -1};
  canvas.fill(emblem_->shape.mapped(face), Colour::black);
}

}  // namespace quadrille::sheets

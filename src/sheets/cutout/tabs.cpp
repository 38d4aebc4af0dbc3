#include "sheets/cutout/tabs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace quadrille::sheets {
namespace {

constexpr double kTolerance = 1e-6;
// The most that a tab takes of the gap before it, or of the face that it is glued under.
constexpr double kShareOfRoom = 0.85;
// Any deeper, and the tab's sides would nearly meet.
constexpr double kShareOfEdge = 0.33;

// How far ahead of the edge the other lies, if the two face each other.
std::optional<double> gap_between(const GluedEdge& edge, const GluedEdge& other) {
  const Point along = edge.along();
  const double from = dot(other.line.to - edge.line.from, along);
  const double to = dot(other.line.from - edge.line.from, along);
  if (std::min(to, edge.length()) - std::max(from, 0.0) < kTolerance) return std::nullopt;
  const double gap = dot(other.line.from - edge.line.from, edge.outward());
  if (gap < -kTolerance) return std::nullopt;
  return gap < kTolerance ? 0 : gap;
}

// The room before the edge. A gap with a tab on the far side is shared equally.
double room_before(const GluedEdge& edge, std::span<const GluedEdge> edges) {
  double room = std::numeric_limits<double>::infinity();
  for (const GluedEdge& other : edges) {
    if (const auto gap = gap_between(edge, other)) {
      room = std::min(room, other.tab > 0 ? *gap / 2 : *gap);
    }
  }
  return room;
}

}  // namespace

void add_tabs(std::span<GluedEdge> edges, double wanted) {
  std::vector<Point> corners;
  for (const GluedEdge& edge : edges) corners.push_back(edge.line.from);
  const Rect frame = Rect::holding(corners);

  const auto depth_on = [&](const GluedEdge& edge, const GluedEdge& partner) {
    return std::min({wanted, kShareOfEdge * edge.length(), kShareOfRoom * partner.behind,
                     kShareOfRoom * room_before(edge, edges)});
  };
  // Of two equally good edges, one inside the frame keeps the pattern small.
  const auto is_inside = [&](const GluedEdge& edge) {
    const Point tip = midpoint(edge.line.from, edge.line.to) + edge.outward() * kTolerance;
    return tip.x > frame.x && tip.x < frame.right() && tip.y > frame.y && tip.y < frame.bottom();
  };

  std::vector<GluedEdge*> first_of_join(edges.size() / 2 + 1);
  for (GluedEdge& second : edges) {
    GluedEdge* first = std::exchange(first_of_join[second.number], &second);
    if (first == nullptr) continue;
    const double on_first = depth_on(*first, second);
    const double on_second = depth_on(second, *first);
    const bool are_equal = std::abs(on_first - on_second) < kTolerance;
    if (are_equal ? is_inside(*first) || !is_inside(second) : on_first > on_second) {
      first->tab = on_first;
    } else {
      second.tab = on_second;
    }
  }
  // An early tab did not yet know of the later ones that face it.
  for (GluedEdge& edge : edges) {
    if (edge.tab > 0) edge.tab = std::min(edge.tab, kShareOfRoom * room_before(edge, edges));
  }
}

}  // namespace quadrille::sheets

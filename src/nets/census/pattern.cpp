#include "nets/census/pattern.hpp"

#include <algorithm>

namespace quadrille::nets {
namespace {

constexpr int kNoPiece = -1;

}  // namespace

Pattern::Pattern(const Layout& layout, std::span<const Pose> edges)
    : layout_(layout),
      edges_(edges),
      fates_(layout.surface.poses(), Fate::undecided),
      pieces_(layout.surface.area()),
      spots_(layout.surface.area()) {}

void Pattern::set(Pose edge, Fate fate) {
  fates_[edge] = fates_[layout_.surface.reverse(edge)] = fate;
}

void Pattern::decide(int index, Fate fate) {
  for (const Pose edge : implied_) set(edge, Fate::undecided);
  implied_.clear();
  while (size_ > index) set(edges_[--size_], Fate::undecided);
  set(edges_[size_++], fate);
}

void Pattern::add_implied_cuts() {
  const auto check_both_ends = [this](Pose edge) {
    cut_if_implied(edge);
    cut_if_implied(layout_.surface.reverse(edge));
  };
  for (const Pose edge : edges_.first(size_)) check_both_ends(edge);
  for (std::size_t next = 0; next < implied_.size();) check_both_ends(implied_[next++]);
}

// Looks at the vertex at the edge's right-hand end. With two edges joined and one undecided, it is
// a corner with no cut or a flat vertex with just one.
void Pattern::cut_if_implied(Pose edge) {
  int joined = 0;
  int undecided = 0;
  Pose last_undecided = edge;
  Pose spoke = edge;
  do {
    joined += fates_[spoke] == Fate::joined;
    if (fates_[spoke] == Fate::undecided) {
      ++undecided;
      last_undecided = spoke;
    }
    spoke = layout_.surface.pivot(spoke);
  } while (spoke != edge);
  if (joined != 2 || undecided != 1) return;
  set(last_undecided, Fate::cut);
  implied_.push_back(last_undecided);
}

bool Pattern::is_feasible() {
  std::ranges::fill(pieces_, kNoPiece);
  pending_.assign(1, 0);
  while (!pending_.empty()) {
    const int place = pending_.back();
    pending_.pop_back();
    if (pieces_[place] == kNoPiece && !lay_piece(place)) return false;
  }
  return std::ranges::find(pieces_, kNoPiece) == pieces_.end();
}

// Lays a piece flat, and notes the places that its undecided edges lead to.
bool Pattern::lay_piece(int first) {
  pieces_[first] = first;
  spots_[first] = {0, pose_at(first, 0)};
  piece_queue_.assign(1, first);
  for (std::size_t next = 0; next < piece_queue_.size(); ++next) {
    const Spot spot = spots_[piece_queue_[next]];
    for (int way = 0; way < kWays; ++way) {
      const Fate fate = fates_[turned(spot.pose, way)];
      const Spot beside = layout_.beside(spot, way);
      const int place = place_of(beside.pose);
      if (fate == Fate::undecided) {
        if (pieces_[place] == kNoPiece) pending_.push_back(place);
      } else if (pieces_[place] == first) {
        if ((spots_[place] == beside) != (fate == Fate::joined)) return false;
      } else if (fate == Fate::joined) {
        pieces_[place] = first;
        spots_[place] = beside;
        piece_queue_.push_back(place);
      }
    }
  }
  return true;
}

}  // namespace quadrille::nets

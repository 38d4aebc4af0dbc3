#include "dominosa/reasoning/inquiry.hpp"

#include <algorithm>

namespace quadrille::dominosa::reasoning {

template <class Visit>
void Inquiry::visit_changed_cells(Visit visit) const {
  if (seen_ == kNothingSeen) {
    for (const Cell cell : layout.cells()) visit(cell);
    return;
  }
  for (const Place place : board.trail().subspan(seen_)) {
    for (const Cell cell : layout.ends(place)) visit(cell);
  }
}

std::span<const Cell> Inquiry::fresh_cells() {
  fresh_.clear();
  visit_changed_cells([&](Cell cell) { fresh_.add_if(board.is_open(cell), cell); });
  return fresh_.items();
}

std::span<const int> Inquiry::fresh_numbers() {
  fresh_.clear();
  visit_changed_cells([&](Cell cell) { fresh_.add_if(true, layout.number(cell)); });
  return fresh_.items();
}

std::span<const PieceId> Inquiry::fresh_pieces() {
  fresh_.clear();
  const auto add = [&](PieceId piece) {
    fresh_.add_if(board.live_places(piece).size() > 1, piece);
  };
  if (seen_ == kNothingSeen) {
    for (PieceId piece = 0; piece < layout.piece_count(); ++piece) add(piece);
  } else {
    for (const Place place : board.trail().subspan(seen_)) add(layout.piece(place));
  }
  return fresh_.items();
}

Finding& Inquiry::open_finding() {
  Finding& finding = findings_->emplace_back();
  finding.placed = std::exchange(placed_, kNone);
  finding.removed = std::exchange(removed_, {});
  std::ranges::sort(finding.removed);
  return finding;
}

}  // namespace quadrille::dominosa::reasoning

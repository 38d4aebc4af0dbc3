// What a cell is left with when it loses one partner, for the rules that look a move ahead.
#pragma once

#include "dominosa/reasoning/finding.hpp"

namespace quadrille::dominosa::reasoning {

// The one piece that the cell spells by all of these ways. kNone if it spells several, or none.
inline PieceId only_piece(const Layout& layout, Cell cell, unsigned ways) {
  PieceId only = kNone;
  for (const int way : Bits(ways)) {
    const PieceId piece = layout.piece(layout.place(cell, way));
    if (only != kNone && piece != only) return kNone;
    only = piece;
  }
  return only;
}

// If `cell` loses `partner`, it can only be `piece`.
struct Fallback {
  Cell cell = kNone;
  Cell partner = kNone;
  PieceId piece = kNone;

  void support(Finding& finding, const Candidates& board) const {
    const Layout& layout = board.layout();
    finding.cells.push_back(cell);
    finding.show_cell(board, cell);
    std::erase(finding.places, layout.place(cell, layout.way_between(cell, partner)));
    finding.rests_on_cell(board, cell, [&](Place place) {
      return layout.piece(place) != piece && !layout.covers(place, partner);
    });
  }
};

template <class Visit>
void for_each_fallback(const Candidates& board, Cell cell, Visit visit) {
  const Layout& layout = board.layout();
  const unsigned ways = board.ways(cell);
  for (const int way : Bits(ways)) {
    const PieceId piece = only_piece(layout, cell, ways & ~(1U << way));
    if (piece != kNone) visit(Fallback{cell, layout.neighbour(cell, way), piece});
  }
}

}  // namespace quadrille::dominosa::reasoning

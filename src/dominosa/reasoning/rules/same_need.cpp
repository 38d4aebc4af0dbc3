// A placement would leave two neighbouring cells needing the same domino. Unless they can join
// each other to make it, one of them would go without.
#include <cstdlib>

#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/fallback.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

// Rules out the placements that take the partners of both cells, and neither cell itself.
void rule_out_takers(Inquiry& inquiry, const Fallback& one, const Fallback& other) {
  const Layout& layout = inquiry.layout;
  const int way_across = layout.way_between(one.cell, other.cell);
  const Place join = way_across == kNone ? kNone : layout.place(one.cell, way_across);
  if (join != kNone && inquiry.board.is_live(join)) return;

  for (const int way : inquiry.board.each_way(one.partner)) {
    const Place taker = layout.place(one.partner, way);
    if (!layout.covers(taker, other.partner)) continue;
    if (layout.covers(taker, one.cell) || layout.covers(taker, other.cell)) continue;
    inquiry.rule_out(taker);
    inquiry.because([&](Finding& finding) {
      finding.pieces = {one.piece};
      one.support(finding, inquiry.board);
      other.support(finding, inquiry.board);
      if (join != kNone && layout.piece(join) == one.piece) finding.needs.push_back(join);
    });
  }
}

// A cell with the same need is at most three steps away, and on one of the piece's places.
void find_rivals(Inquiry& inquiry, const Fallback& one) {
  const Layout& layout = inquiry.layout;
  const int reach = 3 * layout.stride();
  const std::span<const Place> places = inquiry.board.live_places(one.piece);
  for (std::size_t i = places.size(); i-- > 0;) {
    for (const Cell rival : layout.ends(places[i])) {
      if (rival == one.cell || std::abs(rival - one.cell) > reach) continue;
      for_each_fallback(inquiry.board, rival, [&](const Fallback& other) {
        if (other.piece == one.piece) rule_out_takers(inquiry, one, other);
      });
    }
  }
}

void find_same_needs(Inquiry& inquiry) {
  for (const Cell cell : inquiry.fresh_cells()) {
    for_each_fallback(inquiry.board, cell,
                      [&](const Fallback& fallback) { find_rivals(inquiry, fallback); });
  }
}

std::string describe_same_need(const Finding& finding, const Wording& words) {
  return formatted("{} is out: it would leave both {} and {} needing the {}.",
                   capitalised(words.domino_at(finding.removed[0])),
                   words.number_at(finding.cells[0]), words.number_at(finding.cells[1]),
                   words.piece(finding.pieces[0]));
}

}  // namespace

extern const Rule kSameNeed = {.name = "same-need",
                               .tier = Grade::basic,
                               .effort = 12,
                               .prepare = plain_search<find_same_needs>,
                               .describe = describe_same_need};

}  // namespace quadrille::dominosa::reasoning

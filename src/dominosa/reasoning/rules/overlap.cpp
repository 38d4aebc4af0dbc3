// A placement overlaps every place of some other domino, which would then have nowhere to lie.
#include <algorithm>
#include <cstdlib>

#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

// Two cells have six other places between them.
constexpr std::size_t kMostOverlapped = 6;

// A quick sieve: places that one domino overlaps start at most two rows apart.
bool lie_close(const Layout& layout, std::span<const Place> places) {
  return places.size() > 1 && places.size() <= kMostOverlapped &&
         std::abs(Layout::first(places[0]) - Layout::first(places[1])) <= 2 * layout.stride();
}

void find_overlaps_of(Inquiry& inquiry, PieceId piece) {
  const Layout& layout = inquiry.layout;
  const std::span<const Place> places = inquiry.board.live_places(piece);
  if (!lie_close(layout, places)) return;
  for (const Cell cell : layout.ends(places[0])) {
    for (const int way : inquiry.board.each_way(cell)) {
      const Place blocker = layout.place(cell, way);
      const auto is_blocked = [&](Place place) { return layout.overlap(place, blocker); };
      if (layout.piece(blocker) == piece || !std::ranges::all_of(places, is_blocked)) continue;
      inquiry.rule_out(blocker);
      inquiry.because([&](Finding& finding) {
        finding.pieces = {piece};
        finding.show_piece(inquiry.board, piece);
        finding.rests_on_piece(inquiry.board, piece, std::not_fn(is_blocked));
      });
    }
  }
}

void find_overlaps(Inquiry& inquiry) {
  for (const PieceId piece : inquiry.fresh_pieces()) find_overlaps_of(inquiry, piece);
}

std::string describe_overlap(const Finding& finding, const Wording& words) {
  return formatted("{} is out: it would block every place that the {} has left.",
                   capitalised(words.domino_at(finding.removed[0])),
                   words.piece(finding.pieces[0]));
}

}  // namespace

extern const Rule kOverlap = {.name = "overlap",
                              .tier = Grade::basic,
                              .effort = 7,
                              .prepare = plain_search<find_overlaps>,
                              .describe = describe_overlap};

}  // namespace quadrille::dominosa::reasoning

// A domino has one place left. Every domino is used, so it lies there.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

void find_last_places(Inquiry& inquiry) {
  inquiry.drain(inquiry.board.lone_pieces(), [&](PieceId piece) {
    const Place place = inquiry.board.live_places(piece).front();
    if (!inquiry.board.is_open(Layout::first(place))) return;
    inquiry.settle(place);
    inquiry.because([&](Finding& finding) {
      finding.cells = {Layout::first(place), inquiry.layout.second(place)};
      finding.rests_on_piece(inquiry.board, piece);
    });
  });
}

std::string describe_last_place(const Finding& finding, const Wording& words) {
  return formatted("The {} has {}: {}.", words.piece(words.layout().piece(finding.placed)),
                   finding.needs.empty() ? "only one place" : "one place left",
                   words.place(finding.placed));
}

}  // namespace

extern const Rule kLastPlace = {.name = "last-place",
                                .tier = Grade::trivial,
                                .effort = 3,
                                .pace = Pace::first,
                                .prepare = plain_search<find_last_places>,
                                .describe = describe_last_place};

}  // namespace quadrille::dominosa::reasoning

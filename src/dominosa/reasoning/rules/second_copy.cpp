// A placement would leave a neighbouring cell only a second copy of the same domino.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/fallback.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

void rule_out_first_copies(Inquiry& inquiry, const Fallback& fallback) {
  const Layout& layout = inquiry.layout;
  for (const int way : inquiry.board.each_way(fallback.partner)) {
    const Place place = layout.place(fallback.partner, way);
    if (layout.piece(place) != fallback.piece || layout.covers(place, fallback.cell)) continue;
    inquiry.rule_out(place);
    inquiry.because([&](Finding& finding) { fallback.support(finding, inquiry.board); });
  }
}

void find_second_copies(Inquiry& inquiry) {
  for (const Cell cell : inquiry.fresh_cells()) {
    for_each_fallback(inquiry.board, cell,
                      [&](const Fallback& fallback) { rule_out_first_copies(inquiry, fallback); });
  }
}

std::string describe_second_copy(const Finding& finding, const Wording& words) {
  const Place place = finding.removed[0];
  return formatted("{} is out: it would leave {} nothing but a second {}.",
                   capitalised(words.domino_at(place)), words.number_at(finding.cells[0]),
                   words.piece(words.layout().piece(place)));
}

}  // namespace

extern const Rule kSecondCopy = {.name = "second-copy",
                                 .tier = Grade::basic,
                                 .effort = 9,
                                 .prepare = plain_search<find_second_copies>,
                                 .describe = describe_second_copy};

}  // namespace quadrille::dominosa::reasoning

// A cell has one partner left. Every cell is covered, so the two form a domino.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

void find_last_partners(Inquiry& inquiry) {
  inquiry.drain(inquiry.board.lone_cells(), [&](Cell cell) {
    if (!inquiry.board.is_open(cell)) return;
    inquiry.settle(inquiry.layout.place(cell, *inquiry.board.each_way(cell)));
    inquiry.because([&](Finding& finding) {
      finding.cells = {cell};
      finding.rests_on_cell(inquiry.board, cell);
    });
  });
}

std::string describe_last_partner(const Finding& finding, const Wording& words) {
  return formatted("{} has one partner left: it makes {}.",
                   capitalised(words.number_at(finding.cells[0])), words.domino_at(finding.placed));
}

}  // namespace

extern const Rule kLastPartner = {.name = "last-partner",
                                  .tier = Grade::trivial,
                                  .effort = 1,
                                  .pace = Pace::first,
                                  .prepare = plain_search<find_last_partners>,
                                  .describe = describe_last_partner};

}  // namespace quadrille::dominosa::reasoning

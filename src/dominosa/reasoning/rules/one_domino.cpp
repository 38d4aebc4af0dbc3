// All choices of a cell spell one domino. That domino covers the cell, so it lies nowhere else.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/fallback.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

void find_one_domino_cells(Inquiry& inquiry) {
  const Layout& layout = inquiry.layout;
  for (const Cell cell : inquiry.fresh_cells()) {
    const PieceId piece = only_piece(layout, cell, inquiry.board.ways(cell));
    if (piece == kNone) continue;
    inquiry.rule_out_places(piece, [&](Place place) { return !layout.covers(place, cell); });
    inquiry.because([&](Finding& finding) {
      finding.cells = {cell};
      finding.pieces = {piece};
      finding.show_cell(inquiry.board, cell);
      finding.rests_on_cell(inquiry.board, cell,
                            [&](Place place) { return layout.piece(place) != piece; });
    });
  }
}

std::string describe_one_domino(const Finding& finding, const Wording& words) {
  return formatted("{} can only be part of the {}, so that domino lies nowhere else. {}",
                   capitalised(words.number_at(finding.cells[0])), words.piece(finding.pieces[0]),
                   words.rules_out(finding.removed));
}

}  // namespace

extern const Rule kOneDomino = {.name = "one-domino",
                                .tier = Grade::basic,
                                .effort = 6,
                                .prepare = plain_search<find_one_domino_cells>,
                                .describe = describe_one_domino};

}  // namespace quadrille::dominosa::reasoning

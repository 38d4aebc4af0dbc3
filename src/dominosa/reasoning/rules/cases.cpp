// No single trial fails, so split into cases on a cell with the fewest choices. This only proposes
// the cases. The Prover picks one that is not in the solution, and follows it by all rules, this
// one too, to the dead end that it must have. So an explanation always ends.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

void propose_cases(Inquiry& inquiry) {
  const Candidates& board = inquiry.board;
  Cell tightest = kNone;
  for (const Cell cell : inquiry.layout.cells()) {
    if (!board.is_open(cell)) continue;
    if (tightest == kNone || way_count(board.ways(cell)) < way_count(board.ways(tightest))) {
      tightest = cell;
    }
  }
  if (tightest == kNone) return;
  for (const int way : board.each_way(tightest)) {
    inquiry.rule_out(inquiry.layout.place(tightest, way));
    inquiry.because([&](Finding& finding) { finding.cells = {tightest}; });
  }
}

std::string describe_cases(const Finding& finding, const Wording& words) {
  return formatted("Take the choices of {} one by one. {} is out: all its cases reach a dead end.",
                   words.number_at(finding.cells[0]),
                   capitalised(words.domino_at(finding.removed[0])));
}

}  // namespace

extern const Rule kCases = {.name = "cases",
                            .tier = Grade::fiendish,
                            .effort = 200,
                            .pace = Pace::never,
                            .followed_by = Grade::fiendish,
                            .prepare = plain_search<propose_cases>,
                            .describe = describe_cases};

}  // namespace quadrille::dominosa::reasoning

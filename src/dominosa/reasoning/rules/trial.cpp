// A placement leads to a dead end by the trivial rules alone, so it is out.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/trial_search.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

std::string describe_trial(const Finding& finding, const Wording& words) {
  return formatted("{} is out: the dominoes that it forces lead to a dead end.",
                   capitalised(words.domino_at(finding.removed[0])));
}

}  // namespace

extern const Rule kTrial = {.name = "trial",
                            .tier = Grade::fiendish,
                            .effort = 50,
                            .pace = Pace::late,
                            .followed_by = Grade::trivial,
                            .prepare = search_with_tables<TrialSearch<Grade::trivial>>,
                            .describe = describe_trial};

}  // namespace quadrille::dominosa::reasoning

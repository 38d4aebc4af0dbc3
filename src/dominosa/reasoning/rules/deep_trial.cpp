// A placement leads to a dead end by the rules of the first four tiers, so it is out.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/trial_search.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

std::string describe_deep_trial(const Finding& finding, const Wording& words) {
  return formatted("{} is out: reasoning on from it leads to a dead end.",
                   capitalised(words.domino_at(finding.removed[0])));
}

}  // namespace

extern const Rule kDeepTrial = {.name = "deep-trial",
                                .tier = Grade::fiendish,
                                .effort = 100,
                                .pace = Pace::never,
                                .followed_by = Grade::extreme,
                                .prepare = search_with_tables<TrialSearch<Grade::extreme>>,
                                .describe = describe_deep_trial};

}  // namespace quadrille::dominosa::reasoning

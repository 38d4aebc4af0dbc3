// k cells of one number, no two of which can join, have only k dominoes between them. Each cell
// takes a different one, so those dominoes lie nowhere else.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/number_group.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

bool has_no_joined_pair(const NumberGroup& group, Mask set) {
  return !group.holds_joined_pair(set);
}

void find_closed_sets(Inquiry& inquiry) {
  NumberGroup group;
  for (const int number : inquiry.fresh_numbers()) {
    if (!group.gather(inquiry.board, number)) continue;
    if (group.anchors() == 0) group.confine_closed_sets(inquiry, 0, has_no_joined_pair);
    // If such a set has the double among its dominoes, it holds exactly one of the anchors.
    for (const int anchor : Bits(group.anchors())) {
      group.confine_closed_sets(inquiry, bit(anchor), has_no_joined_pair);
    }
  }
}

}  // namespace

extern const Rule kClosedSet = {.name = "closed-set",
                                .tier = Grade::hard,
                                .effort = 20,
                                .prepare = plain_search<find_closed_sets>,
                                .describe = describe_set};

}  // namespace quadrille::dominosa::reasoning

// k cells of one number, two of which can join as the double. If they have k - 1 dominoes between
// them, they use them all, and the double takes two of the cells. If they have k, they cannot do
// without the double, so it must touch them.
#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/rules/number_group.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

bool has_joined_pair(const NumberGroup& group, Mask set) { return group.holds_joined_pair(set); }

// Where the other cells cannot be matched around a place of the double, the cells that fall short
// are a set that the double must touch.
void find_touched_sets(Inquiry& inquiry, NumberGroup& group) {
  for (const int member : Bits(group.all())) {
    for (const int other : Bits(group.joins(member) & (bit(member) - 1))) {
      const Mask shortage = group.shortage_without(bit(member) | bit(other));
      if (shortage != 0) group.confine(inquiry, shortage, SetKind::touched);
    }
  }
}

void find_double_sets(Inquiry& inquiry) {
  NumberGroup group;
  for (const int number : inquiry.fresh_numbers()) {
    if (!group.gather(inquiry.board, number) || group.anchors() == 0) continue;
    group.confine_closed_sets(inquiry, group.anchors(), has_joined_pair);
    find_touched_sets(inquiry, group);
  }
}

}  // namespace

extern const Rule kDoubleSet = {.name = "double-set",
                                .tier = Grade::extreme,
                                .effort = 30,
                                .prepare = plain_search<find_double_sets>,
                                .describe = describe_set};

}  // namespace quadrille::dominosa::reasoning

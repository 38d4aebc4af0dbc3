#include "dominosa/reasoning/rule.hpp"

#include <array>

// The rules, easiest first.
#define QUADRILLE_RULES(RULE) \
  RULE(kLastPartner)          \
  RULE(kLastPlace)            \
  RULE(kOneDomino)            \
  RULE(kOverlap)              \
  RULE(kSecondCopy)           \
  RULE(kSameNeed)             \
  RULE(kParity)               \
  RULE(kClosedSet)            \
  RULE(kDoubleSet)            \
  RULE(kChain)                \
  RULE(kTrial)                \
  RULE(kDeepTrial)            \
  RULE(kCases)

namespace quadrille::dominosa::reasoning {

#define QUADRILLE_DECLARE(rule) extern const Rule rule;
QUADRILLE_RULES(QUADRILLE_DECLARE)
#undef QUADRILLE_DECLARE

std::span<const Rule* const> all_rules() {
#define QUADRILLE_ADDRESS(rule) &(rule),
  static constexpr std::array kRules = {QUADRILLE_RULES(QUADRILLE_ADDRESS)};
  return kRules;
}

}  // namespace quadrille::dominosa::reasoning

// A named deduction. To add one, define its Rule in a new file under rules/ and name it in the
// list in rule.cpp; grading, explaining, generating and the soundness test all take it from there.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dominosa/reasoning/inquiry.hpp"
#include "quadrille/dominosa/reasoning.hpp"

namespace quadrille::dominosa::reasoning {

class Wording;

// A number of the double-62 set shows on 64 cells. On larger boards the set rules find nothing.
inline constexpr int kMaxSetNumbers = 63;

// Looks for uses of one rule. It owns whatever tables it needs, so running it allocates nothing.
using Search = std::function<void(Inquiry&)>;

// When a rule runs while solving. What the rules of a tier find does not depend on their order,
// so there they go by cost, and not by how easy a person finds them.
enum class Pace : std::uint8_t {
  first,  // it empties one of the queues of lone cells and pieces
  early,  // it looks only at what has changed
  late,   // it looks at the whole board
  never,  // it serves explanations alone
};

struct Rule {
  std::string_view name;
  Grade tier = Grade::trivial;
  int effort = 0;  // what one use adds to a board's score, beside the size of the finding
  Pace pace = Pace::early;
  // For a trial: the highest tier by which the supposed domino is followed to its dead end.
  std::optional<Grade> followed_by;
  Search (*prepare)(const Layout&) = nullptr;
  std::string (*describe)(const Finding&, const Wording&) = nullptr;
};

// A Rule's `prepare`, for a search that is a plain function, or an object made from the layout.
template <void (*Function)(Inquiry&)>
Search plain_search(const Layout& /*layout*/) {
  return Function;
}
template <class Object>
Search search_with_tables(const Layout& layout) {
  return Object(layout);
}

// All rules, easiest first.
std::span<const Rule* const> all_rules();

}  // namespace quadrille::dominosa::reasoning

#include "dominosa/generating/count_search.hpp"

#include <algorithm>
#include <bit>

#include "dominosa/generating/grade_search.hpp"
#include "quadrille/dominosa/solve.hpp"

namespace quadrille::dominosa::generating {
namespace {

// So many edits within the range spread the counts over it, away from the end that is met first.
constexpr int kWanderingEdits = 24;
// One edit in so many may double the distance, to get out of a corner.
constexpr int kLeapOdds = 16;

// By what factor the draft's count misses the range; 1 if it is within. It only steers: the
// comparisons with the range are exact.
double distance_from_range(const Draft& draft, std::uint64_t least, std::uint64_t most,
                           Work& work) {
  const Board board(draft.layout().numbers());
  const std::uint64_t count = count_up_to(board, 2 * most + 1, work.context()).to_word().value();
  // Boards with more solutions take much longer to count.
  const auto digits = static_cast<std::int64_t>(std::bit_width(count));
  work.spend(board.cell_count() * (1 + digits * digits / 8));
  if (count >= least && count <= most) return 1;
  constexpr double kLeastMiss = 1.000001;
  const auto real = static_cast<double>(count);
  return std::max(kLeastMiss, count < least ? static_cast<double>(least) / real
                                            : real / static_cast<double>(most));
}

}  // namespace

bool edit_to_count(Draft& draft, std::uint64_t least, std::uint64_t most, Random& random,
                   Work& work) {
  edit_to_grade(draft, std::nullopt, random, work);
  if (work.is_exhausted()) return false;

  double distance = distance_from_range(draft, least, most, work);
  for (int wandered = 0; wandered < kWanderingEdits && !work.is_exhausted();) {
    const bool is_within = distance == 1;
    wandered += is_within ? 1 : 0;
    const double allowed = !is_within && random.below(kLeapOdds) == 0 ? 2 * distance : distance;
    const Edit undo = draft.apply(draft.random_edit(draft.random_cell(random), random));
    const double new_distance = distance_from_range(draft, least, most, work);
    if (new_distance <= allowed) {
      distance = new_distance;
    } else {
      draft.apply(undo);
    }
  }
  return distance == 1;
}

}  // namespace quadrille::dominosa::generating

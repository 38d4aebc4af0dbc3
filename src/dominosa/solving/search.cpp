#include "dominosa/solving/search.hpp"

#include "base/format.hpp"
#include "dominosa/solving/counting/counter.hpp"

namespace quadrille::dominosa {
namespace {

// Listing gets at least this long, which covers reducing the board.
constexpr Ticks kFirstPatiencePerOption = 3000;
constexpr Ticks kPatienceGrowth = 4;
// A small board with few solutions is listed in this time, which is less than counting would take.
constexpr Ticks kListingTicksPerOption = 400;

}  // namespace

Search::Search(const Board& board, Goal goal, Effort& effort)
    : board_(board),
      goal_(goal),
      effort_(effort),
      cover_(board),
      patience_(kFirstPatiencePerOption * cover_.option_count()) {
  Assignment assignment(cover_);
  if (assignment.start(effort)) {
    lister_.emplace(std::move(assignment));
  } else {
    total_ = 0;
  }
}

bool Search::next() {
  while (total_ != listed_) {
    if (waited_ > patience_ && !total_) {
      total_ = try_count(effort_.context(), patience_);
      patience_ *= kPatienceGrowth;
      continue;
    }
    const Ticks before = effort_.spent();
    const Outcome outcome = lister_->next(effort_);
    waited_ += effort_.spent() - before;
    effort_.report([this] {
      return Progress{std::nullopt, formatted("solutions so far: {}", listed_.to_string())};
    });
    if (outcome == Outcome::exhausted) total_ = listed_;
    if (outcome != Outcome::solution) continue;
    listed_ += 1;
    if (goal_ == Goal::solutions) waited_ = 0;
    return true;
  }
  return false;
}

const Solution& Search::solution() {
  if (solution_.area() == 0) solution_ = blank_solution(board_);
  lister_->write(solution_);
  return solution_;
}

Count Search::count() {
  if (cover_.option_count() <= kMostUnreducedOptions) {
    const Ticks until = effort_.spent() + kListingTicksPerOption * cover_.option_count();
    while (effort_.spent() < until && next()) {
    }
  }
  if (!total_) total_ = count_completions(lister_->root(), effort_);
  return *total_;
}

std::optional<Count> Search::try_count(const Context& context, Ticks ticks) const {
  if (!lister_) return 0;
  try {
    Effort limited(context, ticks);
    return count_completions(lister_->root(), limited);
  } catch (const OutOfEffort&) {
    return std::nullopt;
  }
}

}  // namespace quadrille::dominosa

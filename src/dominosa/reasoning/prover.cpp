#include "dominosa/reasoning/prover.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

std::string describe_supposition(const Finding& finding, const Wording& words) {
  return formatted("Suppose that the {} lies in {}.",
                   words.piece(words.layout().piece(finding.placed)), words.place(finding.placed));
}

std::string describe_dead_end(const Finding& finding, const Wording& words) {
  return finding.cells.empty()
             ? formatted("Now the {} has no place left.", words.piece(finding.pieces[0]))
             : formatted("Now {} has no partner left.", words.number_at(finding.cells[0]));
}

// The first and the last step of every chain.
constexpr Rule kSupposition = {.name = "suppose", .describe = describe_supposition};
constexpr Rule kDeadEnd = {.name = "dead-end", .describe = describe_dead_end};

// How many of the most promising trials are written out in full to find the shortest.
std::size_t trials_to_compare(Grade followed_by) {
  if (followed_by == Grade::fiendish) return 1;
  return followed_by == Grade::trivial ? 12 : 3;
}

std::vector<Finding> dead_ends_of(const Candidates& board) {
  std::vector<Finding> ends;
  for (const Cell cell : board.layout().cells()) {
    if (board.ways(cell) != 0) continue;
    ends.push_back({.rule = &kDeadEnd, .cells = {cell}});
    ends.back().rests_on_cell(board, cell);
  }
  for (PieceId piece = 0; piece < board.layout().piece_count(); ++piece) {
    if (!board.live_places(piece).empty()) continue;
    ends.push_back({.rule = &kDeadEnd, .pieces = {piece}});
    ends.back().rests_on_piece(board, piece);
  }
  return ends;
}

// Whether the finding's removals leave some cell or piece with one choice.
bool opens_the_way(Candidates& board, const Finding& finding) {
  const Candidates::Mark before = board.mark();
  for (const Place place : finding.removed) board.remove(place);
  const Candidates::Mark after = board.mark();
  board.undo_to(before);
  return after.lone_cells.tail > before.lone_cells.tail ||
         after.lone_pieces.tail > before.lone_pieces.tail;
}

bool keeps_any(const Finding& step, const std::vector<bool>& is_needed) {
  return std::ranges::any_of(step.removed, [&](Place place) { return is_needed[place]; });
}

Finding trimmed_to(Finding step, const std::vector<bool>& is_needed) {
  std::erase_if(step.removed, [&](Place place) { return !is_needed[place]; });
  return step;
}

}  // namespace

// A run of steps: the solution itself, or the chain of one trial.
struct Prover::Line {
  Line(const Candidates& start, bool supposes)
      : board(start), removed_by(start.layout().place_limit(), kNone), is_trial(supposes) {}

  void take(Finding step) {
    const std::size_t before = board.trail().size();
    if (step.placed != kNone) board.settle(step.placed);
    for (const Place place : step.removed) board.remove(place);
    for (const Place place : board.trail().subspan(before)) {
      removed_by[place] = static_cast<int>(steps.size());
    }
    steps.push_back(std::move(step));
  }

  // The last step that the finding rests on.
  int latest_cause(const Finding& finding) const {
    int latest = kNone;
    for (const Place place : finding.needs) latest = std::max(latest, removed_by[place]);
    return latest;
  }

  // The steps that place a domino, and the removals that they rest on. A removal is not needed if
  // a domino laid in the meantime has that place as a rival.
  std::vector<Finding> steps_for_dominoes() const {
    const Layout& layout = board.layout();
    std::vector<bool> is_needed(layout.place_limit());
    std::vector<bool> is_covered(layout.cell_limit());
    std::vector<bool> is_used(layout.piece_count());
    const auto set_laid = [&](Place place, bool laid) {
      for (const Cell cell : layout.ends(place)) is_covered[cell] = laid;
      is_used[layout.piece(place)] = laid;
    };
    for (const Place place : board.settled()) set_laid(place, true);

    std::vector<Finding> kept;
    for (const Finding& step : std::views::reverse(steps)) {
      if (step.placed != kNone) set_laid(step.placed, false);
      if (step.placed == kNone && !keeps_any(step, is_needed)) continue;
      kept.push_back(trimmed_to(step, is_needed));
      for (const Place need : step.needs) {
        const auto [first, second] = layout.ends(need);
        if (is_covered[first] || is_covered[second] || is_used[layout.piece(need)]) continue;
        is_needed[need] = true;
      }
    }
    std::ranges::reverse(kept);
    return kept;
  }

  // Gives the trial the steps that this dead end rests on, and the needs that they leave open.
  void trace_back(const Finding& dead_end, Finding& trial) const {
    std::vector<bool> is_needed(removed_by.size());
    std::vector<bool> is_kept(steps.size());
    const auto keep = [&](const Finding& step) {
      trial.chain.push_back(trimmed_to(step, is_needed));
      for (const Place need : step.needs) {
        if (removed_by[need] == kNone) {
          trial.needs.push_back(need);
        } else {
          is_needed[need] = is_kept[removed_by[need]] = true;
        }
      }
    };
    keep(dead_end);
    for (std::size_t i = steps.size(); i-- > 0;) {
      if (is_kept[i] || i == 0) keep(steps[i]);
    }
    std::ranges::reverse(trial.chain);
  }

  Candidates board;
  std::vector<Finding> steps;
  std::vector<int> removed_by;  // for each place, a step; kNone if it is live or was dead before
  bool is_trial;
};

Prover::Prover(const Layout& layout, const Context& context)
    : reasoner_(layout, Grade::fiendish), context_(&context) {}

std::vector<Finding> Prover::prove(const Candidates& start, std::span<const Place> solution,
                                   Goal goal) {
  in_solution_.assign(start.layout().place_limit(), false);
  for (const Place place : solution) in_solution_[place] = true;

  Line line(start, false);
  while (!line.board.is_decided()) {
    auto step = easiest_step(line, solution.empty() ? Grade::extreme : Grade::fiendish);
    if (!step) break;
    line.take(std::move(*step));
    if (goal == Goal::next_domino && line.steps.back().placed != kNone) break;
  }
  return line.steps_for_dominoes();
}

std::optional<Finding> Prover::easiest_step(Line& line, Grade highest) {
  context_->throw_if_stopped();
  if (line.is_trial) {
    if (auto step = oldest_lone_step(line)) return step;
  }
  for (const Rule* rule : all_rules()) {
    if (rule->tier > highest) break;
    std::vector<Finding> found = reasoner_.findings(line.board, *rule);
    if (found.empty()) continue;
    if (rule->followed_by) return shortest_trial(line, std::move(found));

    // Among equals, a reader would rather get on, and stay where the last steps were.
    const auto preference = [&](const Finding& finding) {
      return std::tuple(finding.size, !opens_the_way(line.board, finding),
                        -line.latest_cause(finding));
    };
    return std::move(*std::ranges::min_element(found, {}, preference));
  }
  return std::nullopt;
}

// Following a supposition breadth first comes to the nearest dead end.
std::optional<Finding> Prover::oldest_lone_step(Line& line) {
  std::optional<Finding> oldest;
  for (const Rule* rule : all_rules()) {
    if (rule->tier != Grade::trivial) break;
    for (Finding& finding : reasoner_.findings(line.board, *rule)) {
      if (!oldest || line.latest_cause(finding) < line.latest_cause(*oldest)) {
        oldest = std::move(finding);
      }
    }
  }
  return oldest;
}

Finding Prover::shortest_trial(const Line& line, std::vector<Finding> trials) {
  // Within a trial no solution is left, so every case is false.
  if (!line.is_trial) {
    std::erase_if(trials, [&](const Finding& trial) { return in_solution_[trial.removed[0]]; });
  }
  std::ranges::stable_sort(trials, {}, &Finding::size);
  trials.resize(std::min(trials.size(), trials_to_compare(*trials[0].rule->followed_by)));
  for (Finding& trial : trials) write_chain(trial, line.board);
  return std::move(*std::ranges::min_element(
      trials, {}, [](const Finding& trial) { return effort_of(trial.chain); }));
}

void Prover::write_chain(Finding& trial, const Candidates& board) {
  Line line(board, true);
  line.take({.rule = &kSupposition, .placed = trial.removed[0]});
  while (!line.board.at_dead_end()) line.take(easiest_step(line, *trial.rule->followed_by).value());

  trial.size = 0;
  const Finding bare = trial;
  for (const Finding& dead_end : dead_ends_of(line.board)) {
    Finding written = bare;
    line.trace_back(dead_end, written);
    if (trial.chain.empty() || effort_of(written.chain) < effort_of(trial.chain)) {
      trial = std::move(written);
    }
  }
}

int effort_of(std::span<const Finding> steps) {
  int effort = 0;
  for (const Finding& step : steps) effort += step.rule->effort + step.size + effort_of(step.chain);
  return effort;
}

}  // namespace quadrille::dominosa::reasoning

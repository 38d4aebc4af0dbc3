#include "dominosa/reasoning/reasoner.hpp"

#include <algorithm>

namespace quadrille::dominosa::reasoning {

Reasoner::Reasoner(const Layout& layout, Grade highest)
    : fresh_(std::max(layout.cell_limit(), layout.number_count())) {
  workers_.reserve(all_rules().size());
  for (const Pace pace : {Pace::first, Pace::early, Pace::late}) {
    for (const Rule* rule : all_rules()) {
      if (rule->pace != pace || rule->tier > highest) continue;
      workers_.push_back({rule, rule->prepare(layout)});
    }
  }
}

Reasoner::Reasoner(const Layout& layout, Grade highest, const Context& context)
    : Reasoner(layout, highest) {
  context_ = &context;
}

void Reasoner::run(Candidates& board, Grade tier) {
  for (Worker& worker : workers_) worker.seen = Inquiry::kNothingSeen;
  resume(board, tier);
}

void Reasoner::resume(Candidates& board, Grade tier) {
  const auto makes_progress = [&](Worker& worker) {
    const Rule& rule = *worker.rule;
    return rule.pace != Pace::first && rule.tier <= tier && removes_any(worker, board);
  };
  do {
    if (context_ != nullptr) context_->throw_if_stopped();
    settle_lone_items(board);
  } while (!board.is_decided() && std::ranges::any_of(workers_, makes_progress));
}

Grade Reasoner::climb(Candidates& board, Grade highest) {
  Grade tier = Grade::trivial;
  run(board, tier);
  while (tier < highest && !board.is_decided()) {
    tier = next_tier(tier);
    resume(board, tier);
  }
  return tier;
}

void Reasoner::settle_lone_items(Candidates& board) {
  Inquiry inquiry(board, fresh_, Inquiry::kNothingSeen);
  while (!board.at_dead_end() && !(board.lone_cells().empty() && board.lone_pieces().empty())) {
    for (Worker& worker : workers_) {
      if (worker.rule->pace != Pace::first) break;
      worker.search(inquiry);
    }
  }
}

bool Reasoner::removes_any(Worker& worker, Candidates& board) {
  const auto before = static_cast<int>(board.trail().size());
  if (worker.seen == before) return false;
  Inquiry inquiry(board, fresh_, std::exchange(worker.seen, before));
  worker.search(inquiry);
  return std::ssize(board.trail()) > before;
}

std::vector<Finding> Reasoner::findings(Candidates& board, const Rule& rule) {
  std::vector<Finding> found;
  Inquiry inquiry(board, fresh_, found);
  const auto worker = std::ranges::find(workers_, &rule, &Worker::rule);
  if (worker != workers_.end()) {
    worker->search(inquiry);
  } else {
    rule.prepare(board.layout())(inquiry);
  }
  for (Finding& finding : found) finding.rule = &rule;
  return found;
}

}  // namespace quadrille::dominosa::reasoning

// Backtracking on whichever cell or domino has the fewest choices.
#include "quadrille/dominosa/solve.hpp"

#include <map>

namespace quadrille::dominosa {
namespace {

class Backtracker {
 public:
  Backtracker(const Board& board, const Context& context)
      : numbers_(board.numbers()), solution_(blank_solution(board)), context_(context) {
    std::map<Domino, int> index;
    for (const Piece& piece : board.pieces()) {
      index[piece.domino] = static_cast<int>(stock_.size());
      stock_.push_back(piece.copies);
    }
    for (int i = 0; i < 2 * numbers_.area(); ++i) {
      const Placement at{numbers_.position(i / 2), i % 2 == 1};
      if (!numbers_.contains(at.other_cell())) continue;
      const auto piece = index.find(Domino::of(numbers_[at.cell], numbers_[at.other_cell()]));
      if (piece == index.end()) continue;
      options_.push_back({at, {i / 2, numbers_.index(at.other_cell())}, piece->second});
    }
  }

  bool search(const std::function<bool(const Solution&)>& visit) {
    context_.throw_if_stopped();
    std::vector<std::vector<const Option*>> choices(numbers_.area() + stock_.size());
    for (const Option& option : options_) {
      if (stock_[option.piece] == 0 || solution_[option.cells[0]] != Link::undecided ||
          solution_[option.cells[1]] != Link::undecided) {
        continue;
      }
      for (const int cell : option.cells) choices[cell].push_back(&option);
      choices[numbers_.area() + option.piece].push_back(&option);
    }
    const std::vector<const Option*>* fewest = nullptr;
    for (int item = 0; item < std::ssize(choices); ++item) {
      const bool open = item < numbers_.area() ? solution_[item] == Link::undecided
                                               : stock_[item - numbers_.area()] == 1;
      if (open && (!fewest || choices[item].size() < fewest->size())) fewest = &choices[item];
    }
    if (!fewest) return visit(solution_);
    for (const Option* option : *fewest) {
      --stock_[option->piece];
      place(solution_, option->at);
      if (!search(visit)) return false;
      for (const int cell : option->cells) solution_[cell] = Link::undecided;
      ++stock_[option->piece];
    }
    return true;
  }

 private:
  struct Option {
    Placement at;
    std::array<int, 2> cells;
    int piece;
  };

  const Grid<Number>& numbers_;
  Solution solution_;
  const Context& context_;
  std::vector<int> stock_;
  std::vector<Option> options_;
};

}  // namespace

void for_each_solution(const Board& board, const std::function<bool(const Solution&)>& visit,
                       const Context& context) {
  Backtracker(board, context).search(visit);
}

Count count(const Board& board, const Context& context) {
  return count_up_to(board, UINT64_MAX, context);
}

Count count_up_to(const Board& board, const Count& limit, const Context& context) {
  Count found;
  if (limit == 0) return found;
  for_each_solution(board, [&](const Solution&) { return (found += 1) < limit; }, context);
  return found;
}

std::string_view name(Verdict verdict) {
  if (verdict == Verdict::impossible) return "impossible";
  return verdict == Verdict::unique ? "unique" : "ambiguous";
}

Report check(const Board& board, const Count& max_solutions, const Context& context) {
  Report report;
  Count found;
  const Count enough = max_solutions + 1'000'000;
  const auto keep = [&](const Solution& solution) {
    if (report.solutions.size() < 2) report.solutions.push_back(solution);
    return (found += 1) < enough;
  };
  for_each_solution(board, keep, context);
  report.verdict = static_cast<Verdict>(report.solutions.size());
  report.passes = found > 0 && found <= max_solutions;
  if (found < enough) report.count = found;
  if (found == 0) report.reason = "a complete search found no way to place every domino";
  return report;
}

}  // namespace quadrille::dominosa

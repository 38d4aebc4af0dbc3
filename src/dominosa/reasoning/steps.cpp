#include "dominosa/reasoning/steps.hpp"

#include <algorithm>

#include "dominosa/reasoning/rule.hpp"
#include "quadrille/error.hpp"

namespace quadrille::dominosa::reasoning {

namespace {

template <class Item>
void sort_and_thin(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
}

}  // namespace

void require_explainable(const Board& board) {
  constexpr int kMaxCells = 20'000;
  require_distinct_pieces(board);
  if (board.numbers().area() > kMaxCells) {
    throw LimitError(formatted("the board has {} cells; steps are worked out for {} at most",
                               board.numbers().area(), kMaxCells));
  }
}

std::vector<Place> places_of(const Solution& solution, const Wording& words) {
  std::vector<Place> places;
  for (int i = 0; i < solution.area(); ++i) {
    if (solution[i] != Link::right && solution[i] != Link::down) continue;
    places.push_back(words.place_of({solution.position(i), solution[i] == Link::down}));
  }
  return places;
}

std::vector<Step> to_steps(std::span<const Finding> findings, const Wording& words) {
  std::vector<Step> steps;
  for (const Finding& finding : findings) {
    Step& step = steps.emplace_back();
    step.rule = finding.rule->name;
    step.text = finding.rule->describe(finding, words);
    if (finding.placed != kNone) step.placed = {words.placement(finding.placed)};
    for (const Place place : finding.removed) step.removed.push_back(words.placement(place));
    for (const Cell cell : finding.cells) step.cells.push_back(words.position(cell));
    for (const Place place : finding.places) {
      if (std::ranges::count(finding.removed, place) == 0)
        step.places.push_back(words.placement(place));
    }
    sort_and_thin(step.removed);
    sort_and_thin(step.cells);
    sort_and_thin(step.places);
    step.chain = to_steps(finding.chain, words);
  }
  return steps;
}

}  // namespace quadrille::dominosa::reasoning

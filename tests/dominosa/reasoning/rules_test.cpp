#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "dominosa/reasoning/reasoner.hpp"
#include "dominosa/reasoning/sample_boards.hpp"
#include "quadrille/dominosa/generate.hpp"
#include "support/plain_dominosa.hpp"
#include "support/property.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

// Planted boards have few hard spots, so some are generated to have many.
Board any_solvable_board(Random& random) {
  const int order = 4 + random.below(3);
  switch (random.below(3)) {
    case 0: return Board(planted_board(order, random));
    case 1: return test::board_with_named_pieces(order + 1, 8, random);
    default: {
      const auto tier = static_cast<Grade>(2 + random.below(3));
      return generate({.order = order, .grade = tier, .seed = random.next()})[0].board;
    }
  }
}

std::set<Place> places_in_any_solution(const Board& board, const Layout& layout) {
  std::set<Place> places;
  test::PlainDominosa(board).for_each([&](const Solution& solution) {
    for (const Place place : layout.places()) {
      const Placement placement = layout.placement(place);
      if (solution[placement.cell] == (placement.down ? Link::down : Link::right))
        places.insert(place);
    }
  });
  return places;
}

std::set<Place> live_set(const Candidates& board) {
  std::set<Place> live;
  for (const Place place : board.layout().places()) {
    if (board.is_live(place)) live.insert(place);
  }
  return live;
}

const Rule& rule_named(std::string_view name) {
  return **std::ranges::find(all_rules(), name, &Rule::name);
}

// Applies one finding after another, of rules picked at random, until no rule has any.
// Calls `inspect` with every finding that comes up, taken or not.
template <class Inspect>
void reason_in_random_order(Candidates& board, Grade tier, Random& random, Inspect inspect) {
  Reasoner reasoner(board.layout(), tier);
  std::vector<const Rule*> rules;
  for (const Rule* rule : all_rules()) {
    if (rule->tier <= tier && rule->pace != Pace::never) rules.push_back(rule);
  }
  const auto take_one = [&](const Rule* rule) {
    const std::vector<Finding> found = reasoner.findings(board, *rule);
    std::ranges::for_each(found, inspect);
    if (found.empty()) return false;
    const Finding& taken = found[random.below(static_cast<int>(found.size()))];
    if (taken.placed != kNone) board.settle(taken.placed);
    for (const Place place : taken.removed) board.remove(place);
    return true;
  };
  do {
    random.shuffle(rules);
  } while (std::ranges::any_of(rules, take_one));
}

RC_GTEST_PROP(Rules, NeverRemoveAPlacementThatIsInASolution, ()) {
  Random random = test::any_random();
  const Board board = any_solvable_board(random);
  const Layout layout(board);
  const std::set<Place> true_places = places_in_any_solution(board, layout);

  Candidates candidates(layout);
  const auto inspect = [&](const Finding& finding) {
    for (const Place place : finding.removed) RC_ASSERT(!true_places.contains(place));
    for (const Place place : finding.needs) RC_ASSERT(!candidates.is_live(place));
  };
  reason_in_random_order(candidates, Grade::fiendish, random, inspect);
  RC_ASSERT(std::ranges::includes(live_set(candidates), true_places));

  Reasoner reasoner(layout, Grade::fiendish);
  candidates.reset();
  reasoner.run(candidates, Grade::extreme);
  std::ranges::for_each(reasoner.findings(candidates, rule_named("deep-trial")), inspect);
  reasoner.resume(candidates, Grade::fiendish);
  RC_ASSERT(std::ranges::includes(live_set(candidates), true_places));
}

RC_GTEST_PROP(Rules, LookingOnlyAtChangesEndsWhereLookingAtAllDoes, ()) {
  Random random = test::any_random();
  const Layout layout(any_solvable_board(random));
  const auto tier = static_cast<Grade>(random.below(5));
  Candidates quick(layout);
  Reasoner(layout, tier).run(quick, tier);
  Candidates plain(layout);
  reason_in_random_order(plain, tier, random, [](const Finding&) {});
  RC_ASSERT(live_set(quick) == live_set(plain));
}

// Adds what the set rules, as they are worded, remove for one set of cells of one number.
void apply_set_plainly(const Candidates& board, const std::set<Cell>& cells, bool with_doubles,
                       std::set<Place>& removed) {
  const Layout& layout = board.layout();
  std::set<PieceId> pieces;
  bool is_joined = false;
  for (const Cell cell : cells) {
    for (const int way : board.each_way(cell)) {
      pieces.insert(layout.piece(layout.place(cell, way)));
      is_joined |= cells.contains(layout.neighbour(cell, way));
    }
  }
  if (pieces.size() > cells.size() || (is_joined && !with_doubles)) return;
  const bool is_short = pieces.size() < cells.size();
  for (const PieceId piece : pieces) {
    const bool is_double = layout.domino(piece).low == layout.domino(piece).high;
    if (!is_double && is_joined && !is_short) continue;
    for (const Place place : board.live_places(piece)) {
      const auto inside = cells.count(Layout::first(place)) + cells.count(layout.second(place));
      if (inside < (is_double && is_short ? 2U : 1U)) removed.insert(place);
    }
  }
}

std::set<Place> removed_by_all_subsets(const Candidates& board, bool with_doubles) {
  std::set<Place> removed;
  for (int number = 0; number < board.layout().number_count(); ++number) {
    std::vector<Cell> open;
    std::ranges::copy_if(board.cells_of(number), std::back_inserter(open),
                         [&](Cell cell) { return board.is_open(cell); });
    for (unsigned subset = 1; subset < 1U << open.size(); ++subset) {
      std::set<Cell> cells;
      for (const int i : Bits(subset)) cells.insert(open[i]);
      apply_set_plainly(board, cells, with_doubles, removed);
    }
  }
  return removed;
}

RC_GTEST_PROP(Rules, MatchingFindsWhatTryingAllSubsetsFinds, ()) {
  Random random = test::any_random();
  const Layout layout(any_solvable_board(random));
  Candidates board(layout);
  Reasoner reasoner(layout, Grade::extreme);
  reasoner.run(board, Grade::basic);

  std::set<Place> removed;
  for (const bool with_doubles : {false, true}) {
    for (const Finding& finding :
         reasoner.findings(board, rule_named(with_doubles ? "double-set" : "closed-set"))) {
      removed.insert(finding.removed.begin(), finding.removed.end());
    }
    RC_ASSERT(removed == removed_by_all_subsets(board, with_doubles));
  }
}

std::set<Place> removed_by(std::string_view rule, Candidates& board) {
  std::set<Place> removed;
  for (const Finding& finding :
       Reasoner(board.layout(), Grade::trivial).findings(board, rule_named(rule))) {
    removed.insert(finding.removed.begin(), finding.removed.end());
  }
  return removed;
}

TEST(Rules, OverlapSeesAllSixPlacesAroundADomino) {
  const Layout layout(Board::parse("2113/1001/4115", DominoSet::parse("0-0,0-1,1-2,1-3,1-4,1-5")));
  Candidates board(layout);
  EXPECT_TRUE(removed_by("overlap", board).contains(layout.place(layout.cell_at({1, 1}), 0)));
}

TEST(Rules, TrialsRemoveJustWhatFailsByTheirTier) {
  for (const Puzzle& puzzle : generate({.order = 5, .grade = Grade::fiendish, .count = 4})) {
    const Layout layout(puzzle.board);
    Reasoner reasoner(layout, Grade::extreme);
    for (const auto& [rule, tier] :
         {std::pair("trial", Grade::trivial), {"deep-trial", Grade::extreme}}) {
      Candidates board(layout);
      std::set<Place> failing;
      for (const Place place : live_set(board)) {
        Candidates supposed = board;
        supposed.settle(place);
        reasoner.run(supposed, tier);
        if (supposed.at_dead_end()) failing.insert(place);
      }
      EXPECT_EQ(removed_by(rule, board), failing) << rule;
    }
  }
}

// A rule that finds less is still sound, but it changes grades. These figures count what each rule
// removes where the easier tiers stall; a change to one needs a reason.
TEST(Rules, KeepTheirStrength) {
  std::map<std::string_view, std::size_t> removed;
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Layout layout{Board(planted_board(6, random))};
    for (const Rule* rule : all_rules()) {
      if (rule->tier == Grade::trivial || (rule->pace == Pace::never && round % 4 != 0)) continue;
      const Grade easier = rule->tier > Grade::hard ? Grade::basic : Grade::trivial;
      Candidates board(layout);
      Reasoner(layout, easier).run(board, easier);
      removed[rule->name] += removed_by(rule->name, board).size();
    }
  }
  const decltype(removed) expected = {{"one-domino", 103}, {"overlap", 235}, {"second-copy", 59},
                                      {"same-need", 31},   {"parity", 20},   {"closed-set", 467},
                                      {"double-set", 21},  {"chain", 4},     {"trial", 574},
                                      {"deep-trial", 113}, {"cases", 30}};
  EXPECT_EQ(removed, expected);
}

RC_GTEST_PROP(Candidates, UndoRestoresEveryPlace, ()) {
  Random random = test::any_random();
  const Layout layout{Board(planted_board(6, random))};
  Candidates board(layout);
  const std::set<Place> before = live_set(board);
  const Candidates::Mark mark = board.mark();
  board.settle(layout.places()[random.below(static_cast<int>(layout.places().size()))]);
  Reasoner(layout, Grade::extreme).run(board, Grade::extreme);
  board.undo_to(mark);

  std::set<Place> by_piece;
  for (PieceId piece = 0; piece < layout.piece_count(); ++piece) {
    by_piece.insert(board.live_places(piece).begin(), board.live_places(piece).end());
  }
  RC_ASSERT(live_set(board) == before);
  RC_ASSERT(by_piece == before);
  RC_ASSERT(board.settled().empty() && !board.at_dead_end());
}

TEST(Rules, AreListedFromEasyToHardUnderDifferentNames) {
  std::set<std::string_view> names;
  for (const Rule* rule : all_rules()) EXPECT_TRUE(names.insert(rule->name).second) << rule->name;
  EXPECT_TRUE(std::ranges::is_sorted(all_rules(), {}, &Rule::tier));
  EXPECT_TRUE(std::ranges::is_sorted(all_rules(), {}, &Rule::effort));
}

}  // namespace
}  // namespace quadrille::dominosa::reasoning

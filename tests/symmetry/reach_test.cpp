#include <array>
#include <map>
#include <set>

#include "quadrille/symmetry.hpp"
#include "support/property.hpp"
#include "support/symmetric_grids.hpp"

namespace quadrille::symmetry {
namespace {

using Times = std::array<int, 4>;
constexpr std::array kBudgeted = {Move::left, Move::right, Move::flip_left_right,
                                  Move::flip_up_down};

// Each grid that some order of the moves gives, with the fewest moves that give it.
std::map<std::string, int> by_every_order(const SymbolGrid& grid, Times budget, bool at_most) {
  std::map<std::string, int> results;
  std::set<std::pair<Move, Times>> states = {{Move::identity, budget}};
  for (int length = 0; !states.empty(); ++length) {
    for (const auto& [net, left] : std::exchange(states, {})) {
      if (at_most || left == Times{}) {
        results.emplace(to_row_form({apply(net, grid.cells), grid.words}), length);
      }
      for (std::size_t kind = 0; kind < left.size(); ++kind) {
        Times rest = left;
        if (rest[kind]-- > 0) states.emplace(compose(net, kBudgeted[kind]), rest);
      }
    }
  }
  return results;
}

RC_GTEST_PROP(Reach, AgreesWithEveryOrderAndShowsTheMoves, (bool at_most)) {
  Random random = test::any_random();
  const SymbolGrid grid = test::some_grid(random, test::some_size(random, 4), {"0", "1", "ab"});
  Times budget{};
  for (int& times : budget) times = random.coin() ? random.below(2) : random.below(6);
  const auto wide = [&](int kind) { return static_cast<std::uint64_t>(budget[kind]); };

  std::map<std::string, int> found;
  for (const Reached& result : reach(grid, {wide(0), wide(1), wide(2), wide(3), at_most})) {
    SymbolGrid replayed = grid;
    Times left = budget;
    int length = 0;
    for (const auto [move, times] : result.moves) {
      for (std::uint64_t i = 0; i < times; ++i, ++length) {
        replayed.cells = apply(move, replayed.cells);
        RC_ASSERT(left.at(std::ranges::find(kBudgeted, move) - kBudgeted.begin())-- > 0);
      }
    }
    RC_ASSERT(replayed == result.grid);
    RC_ASSERT(found.emplace(to_row_form(result.grid), length).second);
  }
  RC_ASSERT(found == by_every_order(grid, budget, at_most));
}

TEST(Reach, GivesTwoResultsForAGridWithAMirror) {
  for (const char* grid : {"000/000/001", "000/100/000"}) {
    EXPECT_EQ(reach(parse_row_form(grid), {.left = 1, .flip_left_right = 1}).size(), 2);
  }
}

TEST(Reach, TakesHugeBudgets) {
  constexpr std::uint64_t kHuge = 1'000'000'000'000'000'000;
  const SymbolGrid grid = parse_row_form("123/456");
  EXPECT_EQ(reach(grid, {kHuge, kHuge, kHuge, kHuge}).size(), 2);
  EXPECT_EQ(reach(grid, {kHuge, kHuge, kHuge, kHuge, true}).size(), 8);
  EXPECT_EQ(to_row_form(reach(grid, {.right = kHuge + 1}).at(0).grid), "41/52/63");
}

}  // namespace
}  // namespace quadrille::symmetry

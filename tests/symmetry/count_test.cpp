#include <algorithm>
#include <map>
#include <set>

#include "quadrille/error.hpp"
#include "quadrille/symmetry.hpp"
#include "support/property.hpp"
#include "symmetry/counting/cycle_index.hpp"

namespace quadrille::symmetry {
namespace {

using Numbers = std::vector<std::uint64_t>;

// The terms for n x n grids, or for `rows` x n, from n = 1.
void expect_terms(const Numbers& terms, int colours, const Equivalence& equivalence, int rows = 0) {
  for (int n = 1; n <= std::ssize(terms); ++n) {
    EXPECT_EQ(count_grids({rows > 0 ? rows : n, n}, colours, equivalence), terms[n - 1]) << n;
  }
}

TEST(CountGrids, GivesTheOeisTerms) {
  expect_terms({2, 6, 102, 8548, 4211744}, 2, {});                                    // A054247
  expect_terms({2, 6, 140, 16456, 8390720}, 2, {Group::turns});                       // A047937
  expect_terms({3, 21, 2862, 5398083}, 3, {});                                        // A343097
  expect_terms({3, 7, 24, 76, 288}, 2, {Group::flips}, 2);                            // A225910
  expect_terms({2, 7, 64, 4156, 1342208}, 2, {.group = Group::none, .torus = true});  // A179043
  expect_terms({2, 6, 26, 805, 172112}, 2, {.torus = true});                          // A255016
  expect_terms({1, 4, 51, 4324, 2105872}, 2, {.relabel = true});                      // A182044
  expect_terms({1, 6, 490, 901012}, 3, {.relabel = true});                            // A264741
}

TEST(CountGrids, GivesBellNumbersWhenThereAreColoursToSpare) {
  expect_terms({1, 2, 5, 15, 52, 203, 877, 4140}, 1'000'000,
               {.group = Group::none, .relabel = true}, 1);
}

// The canonical forms of all grids, by how many cells of each colour the grid has.
std::map<Numbers, std::set<std::string>> list_forms(Size size, std::uint32_t colours,
                                                    const Equivalence& equivalence) {
  std::map<Numbers, std::set<std::string>> forms;
  SymbolGrid grid{Grid<Symbol>(size)};
  for (bool more = true; more;) {
    Numbers cells(colours);
    for (const Symbol symbol : grid.cells.cells()) ++cells[symbol.value()];
    forms[cells].insert(to_row_form(canonical(grid, equivalence).grid));
    more = std::ranges::any_of(grid.cells.cells(), [&](Symbol& symbol) {
      symbol = Symbol::number((symbol.value() + 1) % colours);
      return symbol.value() != 0;
    });
  }
  return forms;
}

RC_GTEST_PROP(CountGrids, AgreesWithListingEveryGrid, (bool torus, bool relabel, bool keep)) {
  Random random = test::any_random();
  const int colours = 1 + random.below(4);
  const int most_cells = std::array{12, 12, 8, 6}[colours - 1];
  const int rows = 1 + random.below(3);
  const Size size{rows, 1 + random.below(most_cells / rows)};
  Equivalence equivalence{static_cast<Group>(random.below(4)), torus, relabel};
  if (keep) equivalence.keep.assign(1 + random.below(2), "0");

  std::set<std::string> all;
  for (const auto& [cells, forms] : list_forms(size, colours, equivalence)) {
    all.insert(forms.begin(), forms.end());
    if (!relabel) RC_ASSERT(count_grids_using(size, cells, equivalence) == forms.size());
  }
  RC_ASSERT(count_grids(size, colours, equivalence) == all.size());
}

CycleType walk_cycles(Size size, Move move, Position shift) {
  CycleType type;
  Grid<char> seen(size);
  for (int start = 0; start < seen.area(); ++start) {
    std::uint64_t length = 0;
    for (Position at = seen.position(start); std::exchange(seen[at], 1) == 0; ++length) {
      at = apply(move, at, size);
      at = {(at.row + shift.row) % size.rows, (at.column + shift.column) % size.columns};
    }
    if (length > 0) ++type[length];
  }
  return type;
}

RC_GTEST_PROP(CycleIndex, AgreesWithWalkingEveryCycle, (bool torus, bool square)) {
  Random random = test::any_random();
  const int rows = 1 + random.below(12);
  const Size size{rows, square ? rows : 1 + random.below(12)};
  const auto group = static_cast<Group>(random.below(4));
  CycleIndex walked;
  for (const Move move : moves_of(group)) {
    if (apply(move, size) != size) continue;
    for (int i = 0; i < (torus ? size.rows * size.columns : 1); ++i) {
      ++walked[walk_cycles(size, move, {i / size.columns, i % size.columns})];
    }
  }
  RC_ASSERT(cycle_index(size, group, torus) == walked);
}

TEST(CountGrids, SplitsIntoTheCountsForEachShareOfColours) {
  for (const Size size : {Size{6, 6}, Size{5, 5}, Size{3, 10}}) {
    const std::uint64_t area = static_cast<std::uint64_t>(size.rows) * size.columns;
    Count sum;
    for (std::uint64_t a = 0; a <= area; ++a) {
      for (std::uint64_t b = 0; a + b <= area; ++b) {
        sum += count_grids_using(size, Numbers{a, b, area - a - b}, {.torus = true});
      }
    }
    EXPECT_EQ(sum, count_grids(size, 3, {.torus = true}));
  }
}

TEST(CountGrids, IsExactFarBeyondAWord) {
  EXPECT_EQ(count_grids({30, 30}, 10, {Group::none}).to_string(), "1" + std::string(900, '0'));
  // One mark can stand on any cell of an eighth of the square.
  EXPECT_EQ(count_grids_using({2000, 2000}, Numbers{1, 3'999'999}), 1000 * 1001 / 2);
}

TEST(CountGrids, RefusesWhatIsWrongOrOutOfReach) {
  EXPECT_THROW(count_grids({0, 3}, 2), InputError);
  EXPECT_THROW(count_grids({3, 3}, 0), InputError);
  EXPECT_THROW(count_grids({3, 3}, 1, {.relabel = true, .keep = {"0", "1"}}), InputError);
  EXPECT_THROW(count_grids_using({3, 3}, Numbers{4, 4}), InputError);
  EXPECT_THROW(count_grids_using({3, 3}, Numbers{10, ~std::uint64_t{0}}), InputError);
  EXPECT_THROW(count_grids_using({3, 3}, Numbers{4, 5}, {.relabel = true}), InputError);
  EXPECT_THROW(count_grids({1'000'000, 1'000'000}, 2), LimitError);
  EXPECT_THROW(count_grids({2000, 2000}, 10), LimitError);
  EXPECT_THROW(count_grids({100, 100}, 5000, {.relabel = true}), LimitError);
}

}  // namespace
}  // namespace quadrille::symmetry

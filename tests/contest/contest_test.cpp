#include "quadrille/contest.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "../../examples/contest/cube_nets.cpp"
#include "../../examples/contest/dominoes_finding.cpp"
#include "base/format.hpp"
#include "dominosa/planted.hpp"
#include "quadrille/dominosa/formats.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace quadrille::contest {
namespace {

using Rows = std::vector<std::string>;

Rows parts_of(std::string_view text, char separator) {
  const auto parts = split(text, separator);
  return {parts.begin(), parts.end()};
}

std::vector<Rows> published_cases(const std::string& name) {
  std::ifstream file(QUADRILLE_SOURCE_DIR "/tests/contest/cases/" + name);
  std::vector<Rows> cases;
  for (std::string line; std::getline(file, line);) cases.push_back(parts_of(line, '\t'));
  return cases;
}

std::string as_array(std::string_view row_form) {
  std::string text;
  for (const auto row : split(row_form, '/'))
    text += formatted("{}\"{}\"", text.empty() ? "{" : ",\n ", row);
  return text + "}";
}

// The judge gets the cases as a page of examples.
template <class Solve>
void expect_published(const std::string& file, std::size_t count, const std::string& problem,
                      Solve solve) {
  const auto cases = published_cases(file);
  ASSERT_EQ(cases.size(), count);
  std::string page = "Examples\n";
  Rows answers;
  for (const Rows& each : cases) {
    EXPECT_EQ(solve(parts_of(each[0], '/')), each[1]) << each[0];
    page += formatted("{})\n\n{}\nReturns: {}\nThe board[0] row, and/or 1/2 of it.\n",
                      answers.size(), as_array(each[0]), each[1]);
    answers.push_back(each[1]);
  }
  EXPECT_EQ(test::run("judge " + problem, page).lines(), answers);
}

TEST(DominoesFindingProblem, PublishedCases) {
  expect_published("dominoes_finding.tsv", 101, "dominoes-finding", [](const Rows& board) {
    const int ways = DominoesFinding().getPossibilities(board);
    EXPECT_EQ(::DominoesFinding().getPossibilities(board), ways);
    return std::to_string(ways);
  });
}

RC_GTEST_PROP(DominoesFindingProblem, TheExampleAgrees, ()) {
  Random random = test::any_random();
  const dominosa::Board board(apply(Move::transpose, dominosa::planted_board(6, random)));
  const Rows rows = parts_of(to_row_form(board), '/');
  RC_ASSERT(::DominoesFinding().getPossibilities(rows) == DominoesFinding().getPossibilities(rows));
}

TEST(DominoesFindingProblem, KeepsToItsConstraints) {
  for (const Rows& board :
       {Rows(), Rows(7, "00544501"), Rows(8, "0054457"), Rows(8, "005445."), Rows{"00", "1"}}) {
    EXPECT_THROW(DominoesFinding().getPossibilities(board), std::invalid_argument);
  }
}

TEST(CubeNetsProblem, PublishedCases) {
  expect_published("cube_nets.tsv", 5, "cube-nets",
                   [](const Rows& figure) { return CubeNets().isCubeNet(figure); });
}

TEST(CubeNetsProblem, TheExampleAgreesOnEveryFigureOfAThreeByFiveFrame) {
  std::string cells = "######.........";
  int nets = 0;
  do {
    const Rows figure = {cells.substr(0, 5), cells.substr(5, 5), cells.substr(10)};
    const std::string answer = CubeNets().isCubeNet(figure);
    ASSERT_EQ(::CubeNets().isCubeNet(figure), answer) << cells;
    nets += answer == "YES" ? 1 : 0;
  } while (std::ranges::next_permutation(cells).found);
  // The 11 nets have 64 images. Half lie the long way, and each fits in two positions.
  EXPECT_EQ(nets, 64);
}

TEST(CubeNetsProblem, KeepsToItsConstraints) {
  for (const Rows& figure : {Rows(), Rows{"#####"}, Rows{"######."}, Rows{"###", "###x"},
                             Rows{"###o", "###."}, Rows{"#", "#", "#", "#", "#", "#", "."}}) {
    EXPECT_THROW(CubeNets().isCubeNet(figure), std::invalid_argument);
  }
}

void try_every_order(const Grid<char>& grid, std::array<int, 4> left,
                     std::set<std::string>& results) {
  constexpr std::array kKinds = {Move::left, Move::right, Move::flip_left_right,
                                 Move::flip_up_down};
  if (left == std::array{0, 0, 0, 0}) results.emplace(grid.cells().begin(), grid.cells().end());
  for (std::size_t kind = 0; kind < kKinds.size(); ++kind) {
    if (left[kind] == 0) continue;
    --left[kind];
    try_every_order(apply(kKinds[kind], grid), left, results);
    ++left[kind];
  }
}

std::string run_example(const std::string& input) {
  const test::ScratchFolder folder;
  const std::string command = formatted("'{}' < '{}' > '{}'", OPERATIONS_EXAMPLE,
                                        folder.write("in", input), folder.path("out"));
  EXPECT_EQ(std::system(command.c_str()), 0);
  return folder.read("out");
}

TEST(OperationsProblem, TheLibraryTheJudgeAndTheExampleAgreeWithTryingEveryOrder) {
  const Rows grids = {"000000001", "000100000", "123404321", "121343121"};
  std::string input = std::to_string(81 * grids.size());
  std::string expected;
  for (const std::string& digits : grids) {
    Grid<char> grid({3, 3});
    std::ranges::copy(digits, grid.cells().begin());
    for (int code = 0; code < 81; ++code) {
      const std::array budget = {code % 3, code / 3 % 3, code / 9 % 3, code / 27};
      const auto [a, b, c, d] = budget;
      std::set<std::string> results;
      try_every_order(grid, budget, results);
      EXPECT_EQ(OperationsOnGrids().countGrids(digits, a, b, c, d), std::ssize(results));
      input += formatted("\n{}\n{} {} {} {}", digits, a, b, c, d);
      expected += formatted("{}\n", results.size());
    }
  }
  EXPECT_EQ(test::run("judge operations-on-grids", input).output, expected);
  EXPECT_EQ(run_example(input), expected);
}

TEST(OperationsProblem, PublishedCaseWithAndWithoutItsLineBreaks) {
  const Rows sample = published_cases("operations_on_grids.tsv").at(0);
  const std::string answer = sample[2] + "\n";
  EXPECT_EQ(
      test::run("judge operations-on-grids", formatted("1\n{}\n{}\n", sample[0], sample[1])).output,
      answer);
  const test::Outcome joined = test::run("judge operations-on-grids", "1" + sample[0] + sample[1]);
  EXPECT_EQ(joined.output, answer);
  EXPECT_TRUE(has(joined.messages, "line breaks lost"));
}

TEST(OperationsProblem, KeepsToItsConstraints) {
  EXPECT_THROW(OperationsOnGrids().countGrids("12345678", 0, 0, 0, 0), std::invalid_argument);
  EXPECT_THROW(OperationsOnGrids().countGrids("12345678x", 0, 0, 0, 0), std::invalid_argument);
  EXPECT_THROW(OperationsOnGrids().countGrids("123456789", 0, 3, 0, 0), std::invalid_argument);
  EXPECT_THROW(OperationsOnGrids().countGrids("123456789", 0, 0, 0, -1), std::invalid_argument);
  for (const char* input : {"", "2 123456789 1 1 1 1", "1 123456789 1 1 1 1 5", "x"}) {
    EXPECT_EQ(test::run("judge operations-on-grids", input).status, 2) << input;
  }
  const test::Outcome outcome =
      test::run("judge operations-on-grids --keep-going", "2\n1 1 1 1 1\n123456789 1 0 1 0");
  EXPECT_EQ(outcome.output, "error\n2\n");
  EXPECT_EQ(outcome.messages, "<stdin>:2: the grid is '1'; it must be nine digits\n");
}

}  // namespace
}  // namespace quadrille::contest

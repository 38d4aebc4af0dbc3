// Counting double-six boards. Ours is timed as a whole process; the peers only while they count.

#include <algorithm>
#include <span>

#include "dominosa/planted.hpp"
#include "harness/measure.hpp"
#include "harness/table.hpp"
#include "peers/cadical_peer.hpp"
#include "peers/dancing_links.hpp"
#include "quadrille/dominosa/formats.hpp"
#include "quadrille/dominosa/solve.hpp"

namespace quadrille::bench {
namespace {

using dominosa::Board;

constexpr int kDoubleSix = 6;

Board random_double_six(Random& random) {
  return Board(dominosa::planted_board(kDoubleSix, random));
}

Board shuffled_double_six(Random& random) {
  Grid<dominosa::Number> numbers = dominosa::planted_board(kDoubleSix, random);
  random.shuffle(numbers.cells());
  return Board(numbers);
}

// Swaps cells for as long as that loses no solutions, until there are hundreds.
Board ambiguous_double_six(Random& random) {
  constexpr std::uint64_t kWanted = 500;
  constexpr int kTries = 2000;
  Grid<dominosa::Number> numbers = dominosa::planted_board(kDoubleSix, random);
  Count solutions = count(Board(numbers));
  for (int tries = 0; tries < kTries && solutions < kWanted; ++tries) {
    Grid<dominosa::Number> changed = numbers;
    const int first = random.below(changed.area());
    const int second = random.below(changed.area());
    std::swap(changed[first], changed[second]);
    if (const Count now = count(Board(changed)); now >= solutions) {
      numbers = changed;
      solutions = now;
    }
  }
  return solutions < kWanted ? ambiguous_double_six(random) : Board(numbers);
}

// The time for one board. Its counts must be the first lines of `ours`.
template <class Counter>
double peer_seconds(std::span<const Board> boards, Counter counter, const std::string& ours) {
  std::string counts;
  const double seconds = seconds_of([&] {
    for (const Board& board : boards) counts += std::to_string(counter(board)) + '\n';
  });
  require_agreement(ours.starts_with(counts), "small boards");
  return seconds / static_cast<double>(boards.size());
}

void compare_on(const std::string& kind, Board (*make)(Random&), std::size_t different) {
  constexpr std::size_t kLines = 200'000;
  Random random(1);
  std::vector<Board> boards;
  while (boards.size() < different) boards.push_back(make(random));
  std::string input;
  for (std::size_t i = 0; i < kLines; ++i) input += to_row_form(boards[i % different]) + '\n';

  const Measured ours = run_quadrille("dominosa count", input, 3);
  const double each = ours.seconds / kLines;
  const auto all_by_cadical = [](const Board& board) {
    return count_with_cadical(board, UINT64_MAX);
  };
  const std::span<const Board> all = boards;
  print_row(
      {kind, time_text(each),
       peer_text(peer_seconds(all, count_with_dancing_links, ours.output), each),
       peer_text(peer_seconds(all.first(different / 10), all_by_cadical, ours.output), each)});
}

}  // namespace

void small_boards() {
  print_table_head("Double-six boards",
                   {"Time to count one", "Quadrille", "Dancing links", "CaDiCaL"});
  compare_on("Dominoes laid at random", random_double_six, 20'000);
  compare_on("Cells shuffled (mostly impossible)", shuffled_double_six, 20'000);
  compare_on("500 solutions or more", ambiguous_double_six, 500);
}

}  // namespace quadrille::bench

// Dropping repeated 9x9 grids, and counting grids. Ours and NumPy are timed as whole processes;
// the plain baseline works from memory to memory.

#include <string>
#include <vector>

#include "base/random.hpp"
#include "harness/measure.hpp"
#include "harness/table.hpp"
#include "peers/plain_dedupe.hpp"
#include "quadrille/grid.hpp"

namespace quadrille::bench {
namespace {

constexpr int kMillion = 1'000'000;
constexpr int kSide = 9;

// Grids of `symbols` digits in row form. Every tenth is an earlier one, turned or flipped.
std::string random_grid_lines(int count, int symbols) {
  Random random(1);
  std::string lines;
  Grid<char> grid({kSide, kSide});
  for (int i = 1; i <= count; ++i) {
    const bool repeat = i % 10 == 0;
    Random cells(2, repeat ? 1 + random.below(i - 1) / 10 * 10 : i);
    for (char& cell : grid.cells()) cell = static_cast<char>('0' + cells.below(symbols));
    if (repeat) grid = apply(kMoves[random.below(kMoves.size())], grid);
    for (int row = 0; row < kSide; ++row) {
      lines.append(&grid[Position{row, 0}], kSide) += row + 1 < kSide ? '/' : '\n';
    }
  }
  return lines;
}

void compare_dedupe(const std::string& kind, const std::string& lines, bool relabel) {
  const Measured ours = run_quadrille(relabel ? "grid dedupe --relabel" : "grid dedupe", lines, 3);
  std::string plain;
  const double plain_seconds = seconds_of([&] { plain = dedupe_plainly(lines, relabel); }, 2);
  std::vector<std::string> script = {"/usr/bin/python3",
                                     QUADRILLE_SOURCE_DIR "/bench/peers/numpy_dedupe.py"};
  if (relabel) script.emplace_back("--relabel");
  const Measured numpy = run_program(script, lines);
  require_agreement(plain == ours.output && numpy.output == ours.output, "repeated grids");
  print_row({kind, time_text(ours.seconds), peer_text(plain_seconds, ours.seconds),
             peer_text(numpy.seconds, ours.seconds)});
}

void show_scaling() {
  print_table_head("Dedupe as the input grows", {"Grids", "In all", "For each grid"});
  for (const int count : {kMillion, 10 * kMillion}) {
    const double seconds =
        run_quadrille("grid dedupe -o /dev/null", random_grid_lines(count, 10), 2).seconds;
    print_row({std::to_string(count), time_text(seconds), time_text(seconds / count)});
  }
}

void show_counting() {
  print_table_head("Counting grids", {"`grid count`", "Digits", "Time"});
  for (const std::string options :
       {"--size 30x30 --colours 10 --torus", "--size 300x300 --colours 10 --torus --relabel",
        "--size 100x100 --using 2500,2500,2500,2500 --torus", "--size 1000x1000 --colours 10"}) {
    const Measured count = run_quadrille(std::string("grid count ").append(options), "", 2);
    print_row({std::string("`").append(options) += '`', std::to_string(count.output.size() - 1),
               time_text(count.seconds)});
  }
}

}  // namespace

void grids() {
  print_table_head("Dedupe", {"A million 9x9 grids", "Quadrille", "Plain C++", "NumPy"});
  const std::string digits = random_grid_lines(kMillion, 10);
  compare_dedupe("Ten symbols", digits, false);
  compare_dedupe("Ten symbols, `--relabel`", digits, true);
  compare_dedupe("Two symbols", random_grid_lines(kMillion, 2), false);
  show_scaling();
  show_counting();
}

}  // namespace quadrille::bench

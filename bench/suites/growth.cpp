// Each command at a usual size and at ten times that, to show that time and memory grow no faster
// than the job.

#include <unistd.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "dominosa/planted.hpp"
#include "harness/measure.hpp"
#include "harness/table.hpp"
#include "quadrille/dominosa/formats.hpp"

namespace quadrille::bench {
namespace {

struct Load {
  std::string words;  // "{}" stands for the size, and "@" for a scratch file's name
  std::string_view unit;
  int usual = 0;
  std::function<std::string(int size)> input = [](int) { return ""; };
};

// Lines from a command that has "{}" for their number.
std::function<std::string(int)> lines_from(std::string_view words) {
  return [words](int count) {
    return run_quadrille(format_arguments(words, fmt::make_format_args(count))).output;
  };
}

std::string random_boards(int count) {
  Random random(1);
  std::string lines;
  for (int i = 0; i < count; ++i) {
    lines += to_row_form(dominosa::Board(dominosa::planted_board(6, random))) + '\n';
  }
  return lines;
}

std::string board_of_about(int cells) {
  Random random(1);
  int order = 0;
  while ((order + 1) * (order + 2) < cells) ++order;
  return to_row_form(dominosa::Board(dominosa::planted_board(order, random)));
}

std::function<std::string(int)> copies_of(std::string_view line) {
  return [line](int count) {
    std::string lines;
    for (int i = 0; i < count; ++i) lines.append(line) += '\n';
    return lines;
  };
}

std::vector<Load> all_loads() {
  const auto puzzles = lines_from("dominosa generate --seed 1 --grade hard --count {}");
  const auto figures = lines_from("net list --box 1x1x5 --limit {}");
  return {
      {"dominosa count", "boards", 20'000, random_boards},
      {"dominosa count", "cells", 10'000, board_of_about},
      {"dominosa check", "boards", 5000, random_boards},
      {"dominosa check", "cells", 10'000, board_of_about},
      {"dominosa solve", "boards", 5000, random_boards},
      {"dominosa convert --to csv", "boards", 10'000, random_boards},
      {"dominosa verify --answer RLD/RLU", "boards", 20'000, copies_of("001/011")},
      {R"(dominosa hint --answer ???/???)", "boards", 2000, copies_of("001/011")},
      {"dominosa grade", "boards", 200, puzzles},
      {"dominosa explain", "boards", 50, puzzles},
      {"dominosa repair", "boards", 10, random_boards},
      {"dominosa generate --seed 1 --count {}", "boards", 1000},
      {"dominosa draw -o @.pdf", "boards", 50, random_boards},
      {"dominosa book --seed 1 --count {} -o @.pdf", "boards", 60},
      {"net check", "figures", 2000, figures},
      {"net list --box 1x1x5 --limit {}", "nets", 100'000},
      {"net boxes {}", "squares", 10'000'000},
      {"net draw -o @.pdf", "figures", 20, figures},
      {"net cutout --square 8mm -o @.pdf", "figures", 20, figures},
      {"net worksheet --seed 1 --count {} -o @.pdf", "questions", 40},
      {"grid reach --left 3 --flip-up-down 2", "grids", 20'000, random_boards},
      {"grid apply --move left", "grids", 20'000, random_boards},
      {"grid symmetry", "grids", 20'000, random_boards},
      {"grid canon", "grids", 20'000, random_boards},
      {"grid canon --torus", "cells", 100'000, board_of_about},
      {"grid dedupe", "grids", 50'000, random_boards},
      {"grid count --size 100x{} --colours 10", "columns", 300},
  };
}

struct Cost {
  double seconds = 0;
  long megabytes = 0;
};

// A child inherits this process's peak memory, so a small process between them measures it.
Cost cost_of(const Load& load, int size, const std::filesystem::path& scratch) {
  std::string words = format_arguments(load.words, fmt::make_format_args(size));
  if (has(words, '@')) words.replace(words.find('@'), 1, scratch / "out");
  const std::string script = formatted(
      R"(set -f; /usr/bin/time -q -f %M -o "$1" "$0" {} --threads 1 >/dev/null; s=$?; cat "$1"; exit $s)",
      words);
  const Measured run =
      run_program({"sh", "-c", script, QUADRILLE_PROGRAM, scratch / "peak"}, load.input(size), 2);
  return {run.seconds, (std::stol(run.output) + 512) / 1024};
}

// The command, without the options that only fix its input.
std::string title_of(const Load& load) {
  const auto words = split(load.words, ' ');
  return formatted("`{} {}{}`", words[0], words[1], has(load.words, "--torus") ? " --torus" : "");
}

}  // namespace

void growth() {
  const auto scratch =
      std::filesystem::temp_directory_path() / formatted("quadrille-bench-{}", getpid());
  std::filesystem::create_directory(scratch);
  print_table_head("Ten times the size",
                   {"Command", "Usual size", "Time", "At ten times", "Memory in MB"});
  for (const Load& load : all_loads()) {
    const Cost usual = cost_of(load, load.usual, scratch);
    const Cost large = cost_of(load, 10 * load.usual, scratch);
    print_row({title_of(load), formatted("{} {}", load.usual, load.unit), time_text(usual.seconds),
               peer_text(large.seconds, usual.seconds),
               formatted("{} to {}", usual.megabytes, large.megabytes)});
  }
  std::filesystem::remove_all(scratch);
}

}  // namespace quadrille::bench

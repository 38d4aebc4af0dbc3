// Generating graded puzzles, beside Simon Tatham's generator. Both are timed as whole processes.

#include <algorithm>

#include "base/format.hpp"
#include "harness/measure.hpp"
#include "harness/table.hpp"

namespace quadrille::bench {
namespace {

// The puzzles must be as many as were asked for, and the grader must agree with their maker.
double seconds_per_puzzle(const Measured& run, std::string_view grade, int count) {
  std::string grades;
  for (int i = 0; i < count; ++i) grades += formatted("{}\n", grade);
  require_agreement(run_quadrille("dominosa grade", run.output).output == grades, "grades");
  return run.seconds / count;
}

// A count of 0 leaves Tatham's generator out, where it would take hours or has no such grade.
void compare_generators(int order, std::string_view grade, int our_count, int his_count) {
  const std::string command = formatted(
      "dominosa generate --order {} --grade {} --count {} --seed 1", order, grade, our_count);
  const double ours = seconds_per_puzzle(run_quadrille(command), grade, our_count);
  std::string his;
  if (his_count > 0) {
    const Measured run =
        run_program({"/usr/games/sgt-dominosa", "--generate", std::to_string(his_count),
                     formatted("{}d{}#1", order, grade.front())});
    his = peer_text(seconds_per_puzzle(run, grade, his_count), ours);
  }
  print_row({std::to_string(order), std::string(grade), time_text(ours), his});
}

}  // namespace

void generating() {
  print_table_head("Generating puzzles", {"Order", "Grade", "Quadrille", "sgt-dominosa"});
  compare_generators(9, "trivial", 5000, 100);
  compare_generators(9, "basic", 5000, 100);
  compare_generators(9, "hard", 1000, 10);
  compare_generators(9, "extreme", 500, 3);
  compare_generators(9, "fiendish", 500, 0);
  compare_generators(20, "trivial", 500, 2);
  compare_generators(20, "basic", 500, 2);
  compare_generators(20, "hard", 30, 0);
  compare_generators(20, "extreme", 30, 0);
  compare_generators(20, "fiendish", 30, 0);
  compare_generators(40, "trivial", 50, 0);
  compare_generators(40, "basic", 50, 0);
  compare_generators(40, "extreme", 3, 0);
}

}  // namespace quadrille::bench

// The two problems whose cases are arrays of strings.

#include "contest/problems.hpp"
#include "frame/answers.hpp"

namespace quadrille::cli {
namespace {

// Takes any character as a cell, so that the problem's own constraint is the one that is named.
class ContestDialect final : public Dialect {
 public:
  std::string_view noun() const override { return "case"; }
  bool has_words() const override { return false; }
};

Status judge_each(Invocation& invocation, std::string (*judge)(const SymbolGrid&)) {
  const ContestDialect dialect;
  Inputs inputs(invocation, dialect);
  return answer_each(invocation, inputs, [&](const Entry& entry, Reply& reply) {
    const std::string answer = judge(entry.grid);
    if (invocation.json()) return reply.print_line(report_on(entry).set("answer", answer));
    reply.print_line(answer);
  });
}

std::string dominoes_answer(const SymbolGrid& board) {
  return std::to_string(contest::count_domino_splits(board));
}

std::string cube_answer(const SymbolGrid& figure) {
  return contest::folds_into_cube(figure) ? "YES" : "NO";
}

}  // namespace

Command judge_dominoes_finding() {
  return {.name = "dominoes-finding",
          .summary =
              "Count the splits of 8 rows of 7 digits into the double-six set. Each case is "
              "an array like {\"0054450\", ...}, and text around the arrays is skipped",
          .example = "quadrille judge dominoes-finding < cases.txt",
          .run = [](Invocation& invocation) { return judge_each(invocation, dominoes_answer); }};
}

Command judge_cube_nets() {
  return {.name = "cube-nets",
          .summary =
              "Say whether six squares in a frame of at most 6x6 fold into a cube. Each "
              "case is an array of rows, and text around the arrays is skipped",
          .example = R"(echo '{"..#.", "####", "..#."}' | quadrille judge cube-nets)",
          .run = [](Invocation& invocation) { return judge_each(invocation, cube_answer); }};
}

}  // namespace quadrille::cli

#include "commands/dominosa/boards.hpp"
#include "commands/dominosa/step_output.hpp"

namespace quadrille::cli {
namespace {

std::string explanation_text(const dominosa::Board& board, const dominosa::Explanation& explanation,
                             dominosa::TerminalStyle style) {
  const auto& [rating, steps] = explanation;
  if (!is_tier(rating.grade)) {
    return formatted("{}, so there is no one solution to explain; 'dominosa check' shows why\n",
                     name(rating.grade));
  }
  dominosa::Solution solution = blank_solution(board);
  for (const dominosa::Step& step : steps) {
    for (const dominosa::Placement placement : step.placed) place(solution, placement);
  }
  return formatted("{}, score {}\n{}{}", name(rating.grade), rating.score, steps_text(steps),
                   draw_solution(board, solution, style));
}

Status run_explain(Invocation& invocation) {
  const dominosa::TerminalStyle style = terminal_style(invocation);
  BoardInputs boards(invocation);
  return answer_each(invocation, boards.inputs(), [&](const Entry& entry, Reply& reply) {
    const dominosa::Board board = boards.board(entry);
    const dominosa::Explanation explanation = explain(board, reply.context());
    const dominosa::Rating& rating = explanation.rating;
    if (!is_tier(rating.grade)) reply.say_no();
    if (!invocation.json()) {
      return reply.print(
          formatted("{}: {}", place_of(entry), explanation_text(board, explanation, style)));
    }
    reply.print_line(report_on(entry)
                         .set("grade", name(rating.grade))
                         .set("score", is_tier(rating.grade) ? Json(rating.score) : Json())
                         .set("steps", Json::array(explanation.steps, step_json)));
  });
}

}  // namespace

Command dominosa_explain() {
  return {.name = "explain",
          .summary =
              "Solve each board step by step, in plain sentences. The status is 1 unless every "
              "board has one solution",
          .example = "quadrille dominosa explain --text 2211/0102/1002",
          .options = with_set_options({ascii_option()}),
          .run = run_explain};
}

}  // namespace quadrille::cli

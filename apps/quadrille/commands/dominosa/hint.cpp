#include "commands/dominosa/boards.hpp"
#include "commands/dominosa/step_output.hpp"

namespace quadrille::cli {
namespace {

Json hint_record(const Entry& entry, const dominosa::Hint& hint) {
  return report_on(entry)
      .set("mistake", hint.mistake ? placement_json(*hint.mistake) : Json())
      .set("step", hint.steps.empty() ? Json() : step_json(hint.steps[0]))
      .set("steps", Json::array(hint.steps, step_json))
      .set("text", hint.steps.empty() ? hint.text : hint.steps[0].text);
}

Status run_hint(Invocation& invocation) {
  const auto answer = invocation.arguments().parsed("--answer", dominosa::parse_answer);
  BoardInputs boards(invocation);
  return answer_each(invocation, boards.inputs(), [&](const Entry& entry, Reply& reply) {
    const dominosa::Board board = boards.board(entry);
    const dominosa::Hint found =
        hint(board, answer ? *answer : blank_solution(board), reply.context());
    if (!found.on_track) reply.say_no();
    if (invocation.json()) return reply.print_line(hint_record(entry, found));
    if (found.steps.empty()) return reply.print_line(found.text);
    reply.print(found.steps.size() == 1 ? found.steps[0].text + '\n' : steps_text(found.steps));
  });
}

}  // namespace

Command dominosa_hint() {
  return {.name = "hint",
          .summary =
              "Point to the first mistake in a partial answer, or give the steps to the next "
              "domino. The status is 1 if no solution holds the answer",
          .example = R"(quadrille dominosa hint --text 2211/0102/1002 --answer '??RL/????/????')",
          .options = with_set_options(
              {{"--answer", "LETTERS",
                "The dominoes so far: each cell points to its partner with L, R, U or D, or is ? "
                "(default: none)"}}),
          .run = run_hint};
}

}  // namespace quadrille::cli

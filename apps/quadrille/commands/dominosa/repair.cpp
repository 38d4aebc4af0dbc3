#include "commands/dominosa/boards.hpp"
#include "commands/dominosa/step_output.hpp"
#include "dominosa/words.hpp"
#include "quadrille/dominosa/generate.hpp"
#include "quadrille/dominosa/solve.hpp"

namespace quadrille::cli {
namespace {

std::string changes_text(const dominosa::Board& before, const dominosa::Repair& repaired) {
  if (repaired.changed.empty()) {
    return formatted("it has one solution already, and is {}", name(repaired.grade));
  }
  const auto label = [](const dominosa::Board& board, Position at) {
    return to_string(board.labels()[board.numbers()[at]]);
  };
  std::string text = formatted("it is {} after {}:", name(repaired.grade),
                               plural(std::ssize(repaired.changed), "change"));
  for (const Position at : repaired.changed) {
    text += formatted("\n  {}: {} becomes {}", dominosa::in_words(at), label(before, at),
                      label(repaired.board, at));
  }
  return text;
}

void report_failure(const Entry& entry, const dominosa::Board& board, bool json, Reply& reply) {
  const bool is_solvable = count_up_to(board, 1, reply.context()) > 0;
  const std::string_view reason = is_solvable
                                      ? "no repair was found; another --seed may find one"
                                      : "the board has no solution, so it cannot be repaired";
  reply.say_no();
  if (!json) return reply.note(entry, reason);
  reply.print_line(report_on(entry)
                       .set("board", Json())
                       .set("changed", Json::array())
                       .set("grade", name(is_solvable ? dominosa::Grade::ambiguous
                                                      : dominosa::Grade::impossible))
                       .set("reason", reason));
}

Status run_repair(Invocation& invocation) {
  const std::string format = invocation.arguments().text("--to").value_or("rows");
  const std::uint64_t seed = invocation.arguments().number("--seed").value_or(0);
  BoardInputs boards(invocation);
  return answer_each(invocation, boards.inputs(), [&](const Entry& entry, Reply& reply) {
    const dominosa::Board board = boards.board(entry);
    const std::optional<dominosa::Repair> repaired = repair(board, seed, reply.context());
    if (!repaired) return report_failure(entry, board, invocation.json(), reply);
    const dominosa::Written written = write(repaired->board, format);
    const auto as_written = [&](Position at) {
      return position_json(written.transposed ? Position{at.column, at.row} : at);
    };
    if (invocation.json()) {
      reply.print_line(report_on(entry)
                           .set("board", written.text)
                           .set("changed", Json::array(repaired->changed, as_written))
                           .set("grade", name(repaired->grade)));
    } else {
      reply.print(with_line_ends(written));
      reply.note(entry, changes_text(board, *repaired));
    }
    if (!written.note.empty()) reply.note(entry, written.note);
  });
}

}  // namespace

Command dominosa_repair() {
  return {
      .name = "repair",
      .summary =
          "Change a few cells of each ambiguous board, so that it has one solution. The status "
          "is 1 if a board has no repair",
      .example = "quadrille dominosa repair contributed.txt -o repaired.txt",
      .options = with_set_options(
          {format_option(), {"--seed", "N", "Another seed may give another repair (default: 0)"}}),
      .run = run_repair};
}

}  // namespace quadrille::cli

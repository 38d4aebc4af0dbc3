#include "commands/dominosa/boards.hpp"

namespace quadrille::cli {
namespace {

Status run_convert(Invocation& invocation) {
  const std::string format = *invocation.arguments().text("--to");
  BoardInputs boards(invocation);
  return answer_each(invocation, boards.inputs(), [&](const Entry& entry, Reply& reply) {
    const dominosa::Written written = write(boards.board(entry), format);
    if (!written.note.empty()) reply.note(entry, written.note);
    if (invocation.json()) return reply.print_line(report_on(entry).set("board", written.text));
    reply.print(with_line_ends(written));
  });
}

}  // namespace

Command dominosa_convert() {
  Option format = format_option();
  format.required = true;
  return {.name = "convert",
          .summary = "Write each board in another format",
          .example = "quadrille dominosa convert --to pzpr --text 001/011",
          .options = with_set_options({format}),
          .run = run_convert};
}

}  // namespace quadrille::cli

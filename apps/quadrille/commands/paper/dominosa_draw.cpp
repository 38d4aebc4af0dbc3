#include "commands/dominosa/boards.hpp"
#include "commands/paper/paper_file.hpp"
#include "dominosa/reasoning/answer.hpp"
#include "quadrille/dominosa/reasoning.hpp"
#include "quadrille/dominosa/solve.hpp"
#include "sheets/boards/puzzle.hpp"
#include "sheets/layout/lengths.hpp"

namespace quadrille::cli {
namespace {

std::optional<dominosa::Solution> first_solution(const dominosa::Board& board,
                                                 const Context& context) {
  std::optional<dominosa::Solution> first;
  const auto keep = [&](const dominosa::Solution& solution) {
    first = solution;
    return false;
  };
  for_each_solution(board, keep, context);
  return first;
}

// With both letters of each domino, of which a partial answer may give just one.
dominosa::Solution spelled_out(const dominosa::Board& board, const dominosa::Solution& answer) {
  const auto laid = dominosa::reasoning::laid_dominoes(board, answer);
  if (!laid.fault.empty()) throw InputError(formatted("--answer: {}", laid.fault));
  dominosa::Solution solution = blank_solution(board);
  for (const dominosa::Placement placement : laid.placements) place(solution, placement);
  return solution;
}

Status run_dominosa_draw(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const auto answer = arguments.parsed("--answer", dominosa::parse_answer);
  const bool solves = arguments.has("--solution");
  if (answer && solves) throw InputError("--answer and --solution clash; give one of them");
  sheets::BoardPageOptions options{.pips = arguments.has("--pips"),
                                   .list = arguments.has("--list")};
  options.cell = arguments.parsed("--cell", sheets::parse_length).value_or(options.cell);
  if (options.cell < 2) throw InputError("--cell must be at least 2mm");
  const std::optional<std::string> title = arguments.text("--title");
  PaperFile file(invocation, Formats::any, {title.value_or("")});
  BoardInputs boards(invocation);

  int pages = 0;
  const auto draw_one = [&](const Entry& entry, Reply& reply) {
    const dominosa::Board board = boards.board(entry);
    options.title = title.value_or(entry.name);
    if (answer) options.answer = spelled_out(board, *answer);
    if (solves) options.answer = first_solution(board, reply.context());
    if (solves && !options.answer) {
      reply.note(entry, "the board has no solution to draw; 'dominosa check' says why");
      return reply.say_no();
    }
    file.add_item([&](draw::Canvas& canvas) { draw_board_page(canvas, board, options); });
    if (invocation.json()) reply.print_line(report_on(entry).set("page", ++pages));
  };
  return file.save_after(answer_in_turn(invocation, boards.inputs(), draw_one));
}

}  // namespace

Command dominosa_draw() {
  return {
      .name = "draw",
      .summary = "Draw a board as SVG or PNG, or any number of them as PDF",
      .example = "quadrille dominosa draw --text 22310/11023/32112/30030 --solution -o board.svg",
      .options = with_paper_options(
          with_set_options({
              {"--solution", "", "Outline the dominoes of a solution"},
              {"--answer", "LETTERS", "Outline the dominoes of this whole or partial answer"},
              {"--pips", "", "Show pips instead of digits"},
              {"--list", "", "Add the list of dominoes to tick off"},
              {"--cell", "LENGTH", "The side of a cell (default: 10mm)"},
              {"--title", "TEXT", "The heading (default: the board's name, if it has one)"},
          }),
          Formats::any),
      .writes_own_file = true,
      .run = run_dominosa_draw};
}

}  // namespace quadrille::cli

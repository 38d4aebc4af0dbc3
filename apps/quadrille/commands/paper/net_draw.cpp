#include "commands/net/box_option.hpp"
#include "commands/paper/paper_file.hpp"
#include "frame/answers.hpp"
#include "sheets/figures/figure_picture.hpp"
#include "sheets/layout/lengths.hpp"

namespace quadrille::cli {
namespace {

Status run_net_draw(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const nets::FoldOptions options{named_boxes(arguments), arguments.has("--slits"), 1};
  const double side = arguments.parsed("--square", sheets::parse_length).value_or(15);
  if (side < 2) throw InputError("--square must be at least 2mm");
  const std::optional<std::string> title = arguments.text("--title");
  PaperFile file(invocation, Formats::any, {title.value_or("")});
  const FigureDialect dialect;
  Inputs inputs(invocation, dialect);

  int pages = 0;
  const auto draw_one = [&](const Entry& entry, Reply& reply) {
    const nets::Figure figure = nets::Figure::from_symbols(entry.grid);
    const nets::FoldResult result = fold(figure, options, reply.context());
    file.add_item([&](draw::Canvas& canvas) {
      sheets::draw_figure_page(canvas, figure, result, title.value_or(entry.name), side);
    });
    if (!invocation.json()) return;
    reply.print_line(report_on(entry).set("page", ++pages).set("folds", result.folds()));
  };
  return file.save_after(answer_in_turn(invocation, inputs, draw_one));
}

}  // namespace

Command net_draw() {
  return {.name = "draw",
          .summary = "Draw a figure, with its creases and faces for each box that it folds into",
          .example = "quadrille net draw --text '.#../####/.#..' -o net.svg",
          .options = with_paper_options(
              {
                  {.name = "--box",
                   .value = "AxBxC",
                   .help = "Fold it into this box (default: every box that it can make)",
                   .repeats = true},
                  {"--slits", "", "Allow cuts between neighbouring squares"},
                  {"--square", "LENGTH", "The side of a square (default: 15mm)"},
                  {"--title", "TEXT", "The heading (default: the figure's name, if it has one)"},
              },
              Formats::any),
          .writes_own_file = true,
          .run = run_net_draw};
}

}  // namespace quadrille::cli

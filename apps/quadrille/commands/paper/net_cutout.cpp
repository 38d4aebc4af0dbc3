#include <cmath>

#include "commands/net/box_option.hpp"
#include "commands/paper/paper_file.hpp"
#include "frame/answers.hpp"
#include "sheets/cutout/cutout.hpp"

namespace quadrille::cli {
namespace {

using sheets::Cutout;

Json micrometres_kept(double length) { return std::round(length * 1000) / 1000; }

Json cutout_record(Json record, const Cutout& cutout) {
  const auto pair = [](draw::Point point) {
    return Json::array().push(micrometres_kept(point.x)).push(micrometres_kept(point.y));
  };
  return record.set("dimensions", Json::array(cutout.sides, micrometres_kept))
      .set("tabs", cutout.pattern.tab_count())
      .set("joins", cutout.pattern.edges.size() / 2)
      .set("outline", Json::array(cutout.pattern.outline(), pair));
}

void refuse_beside(const Arguments& arguments, std::string_view option,
                   std::initializer_list<std::string_view> others) {
  for (const std::string_view other : others) {
    if (!arguments.has(option) || !arguments.has(other)) continue;
    throw InputError(formatted("{} and {} clash; give one of them", option, other));
  }
}

Status cut_out_box(Invocation& invocation, const sheets::CutoutOptions& options, PaperFile& file) {
  const Arguments& arguments = invocation.arguments();
  if (!arguments.operands.empty()) {
    throw InputError("--dimensions chooses its own net; drop it, or the input files");
  }
  const Cutout cutout = box_cutout(*arguments.parsed("--dimensions", sheets::parse_dimensions),
                                   arguments.has("--fit"), options);
  draw_cutout(file.canvas(), cutout);
  if (invocation.json()) invocation.print_line(cutout_record(Json::object(), cutout).text());
  file.save();
  return Status::done;
}

Status cut_out_nets(Invocation& invocation, sheets::CutoutOptions options, PaperFile& file) {
  const Arguments& arguments = invocation.arguments();
  const nets::FoldOptions folding{named_boxes(arguments), arguments.has("--slits"), 1};
  const std::optional<double> square = arguments.parsed("--square", sheets::parse_length);
  const FigureDialect dialect;
  Inputs inputs(invocation, dialect);

  const auto cut_out = [&](const Entry& entry, Reply& reply) {
    const nets::Figure figure = nets::Figure::from_symbols(entry.grid);
    const nets::FoldResult result = fold(figure, folding, reply.context());
    if (result.obstacle) {
      reply.note(entry, "the figure does not fold: " + to_string(*result.obstacle));
      return reply.say_no();
    }
    options.title = arguments.text("--title").value_or(entry.name);
    std::vector<Cutout> cutouts;
    std::vector<std::string> boxes;
    for (const nets::Folding& way : result.foldings) {
      cutouts.push_back(sheets::net_cutout(figure, way, square, options));
      boxes.push_back(to_string(way.box));
    }
    if (boxes.size() > 1 && !file.holds_many_pages()) {
      throw InputError(formatted(
          "the net folds into {}; write a .pdf, which gives each a sheet, or choose one with --box",
          listed(boxes, "and")));
    }
    file.add_item([&](draw::Canvas& canvas) {
      for (const Cutout& cutout : cutouts) draw_cutout(canvas, cutout);
    });
    for (std::size_t i = 0; invocation.json() && i < cutouts.size(); ++i) {
      reply.print_line(cutout_record(report_on(entry).set("box", boxes[i]), cutouts[i]));
    }
  };
  return file.save_after(answer_in_turn(invocation, inputs, cut_out));
}

Status run_cutout(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  refuse_beside(arguments, "--dimensions", {"--text", "--box", "--square", "--slits"});
  refuse_beside(arguments, "--fit", {"--square"});
  const sheets::CutoutOptions options{page_size(arguments),
                                      arguments.parsed("--tab", sheets::parse_length),
                                      arguments.text("--title").value_or("")};
  PaperFile file(invocation, Formats::any, {options.title});
  return arguments.has("--dimensions") ? cut_out_box(invocation, options, file)
                                       : cut_out_nets(invocation, options, file);
}

}  // namespace

Command net_cutout() {
  return {
      .name = "cutout",
      .summary =
          "Make a sheet to cut, fold and glue, from a net or from the size of a real box. The "
          "status is 1 if a figure does not fold",
      .example =
          "quadrille net cutout --text '.#../####/.#..' --square 30mm -o cube.pdf\n"
          "quadrille net cutout --dimensions 60x40x25mm -o box.svg",
      .options = with_paper_options(
          {
              {.name = "--box",
               .value = "AxBxC",
               .help = "Fold it into this box (default: a sheet for every box that it makes)",
               .repeats = true},
              {"--slits", "", "Allow cuts between neighbouring squares"},
              {"--square", "LENGTH", "The true side of a square (default: fit the page)"},
              {"--dimensions", "SIZE", "Instead of a net, a real box such as 60x40x25mm"},
              {"--fit", "", "Scale a real box to fit the page"},
              {"--tab", "LENGTH", "The depth of tabs, where there is room (default: 5 to 12mm)"},
              page_option(),
              {"--title", "TEXT", "The heading"},
          },
          Formats::any),
      .writes_own_file = true,
      .run = run_cutout};
}

}  // namespace quadrille::cli

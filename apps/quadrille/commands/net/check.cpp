#include <algorithm>

#include "commands/net/box_option.hpp"
#include "frame/answers.hpp"
#include "nets/terminal_picture.hpp"

namespace quadrille::cli {
namespace {

using nets::Figure;
using nets::Folding;
using nets::FoldResult;

constexpr std::uint64_t kDefaultMaxWays = 1000;

Json square_json(Position at) { return Json::array().push(at.row).push(at.column); }

// As a domino's placement is written: the first square, and where the second lies.
Json seam_json(const nets::Seam& seam) {
  return square_json(seam.first).push(seam.first.row == seam.second.row ? "R" : "D");
}

// One figure's verdict, and up to `max_ways` of its ways into each box.
class FoldReport {
 public:
  FoldReport(const Entry& entry, const nets::FoldOptions& options, int max_ways,
             const Context& context)
      : figure_(Figure::from_symbols(entry.grid)),
        result_(fold(figure_, options, context)),
        boxes_(result_.boxes()),
        max_ways_(max_ways) {}

  bool folds() const { return result_.folds(); }

  std::string verdict() const {
    if (!folds()) return formatted("NO ({})", to_string(*result_.obstacle));
    std::string line = "YES";
    for (const nets::Box& box : boxes_) line += ' ' + to_string(box);
    return line;
  }

  std::string pictures(bool ascii) const {
    if (!folds()) return picture_of(figure_, *result_.obstacle, ascii);
    std::string text;
    for (const nets::Box& box : boxes_) {
      const auto ways = ways_into(box);
      for (int number = 1; const Folding& way : ways) {
        text += formatted("{}, way {} of {}{}:\n{}", to_string(box), number++,
                          has_more_ways(box) ? "more than " : "", ways.size(),
                          picture_of(figure_, way, ascii));
      }
    }
    return text;
  }

  Json& add_fields(Json& record) const {
    Json ways = Json::array();
    for (const nets::Box& box : boxes_) {
      for (const Folding& way : ways_into(box)) ways.push(way_json(way));
    }
    const auto& obstacle = result_.obstacle;
    Json squares = Json::array();
    if (obstacle && obstacle->first != obstacle->second) {
      squares.push(square_json(obstacle->first)).push(square_json(obstacle->second));
    }
    const auto is_cut_short = [this](const nets::Box& box) { return has_more_ways(box); };
    return record.set("folds", folds())
        .set("boxes", Json::array(boxes_, [](const nets::Box& box) { return to_string(box); }))
        .set("reason", obstacle ? Json(to_string(*obstacle)) : Json())
        .set("squares", squares)
        .set("ways", ways)
        .set("more_ways", std::ranges::any_of(boxes_, is_cut_short));
  }

 private:
  std::span<const Folding> found_for(const nets::Box& box) const {
    return std::ranges::equal_range(result_.foldings, box, {}, &Folding::box);
  }
  bool has_more_ways(const nets::Box& box) const { return std::ssize(found_for(box)) > max_ways_; }
  std::span<const Folding> ways_into(const nets::Box& box) const {
    return has_more_ways(box) ? found_for(box).first(max_ways_) : found_for(box);
  }

  Json way_json(const Folding& way) const {
    return Json::object()
        .set("box", to_string(way.box))
        .set("faces", to_row_form(face_letters(figure_, way)))
        .set("creases", Json::array(way.creases, seam_json))
        .set("slits", Json::array(way.slits, seam_json));
  }

  Figure figure_;
  FoldResult result_;
  std::vector<nets::Box> boxes_;
  int max_ways_;
};

Status run_net_check(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const bool shows = arguments.has("--show");
  const bool ascii = arguments.has("--ascii");
  const auto max_ways =
      static_cast<int>(arguments.number("--max-ways", 1, 1'000'000).value_or(kDefaultMaxWays));
  // One more way than is wanted tells whether those are all.
  const nets::FoldOptions options{.boxes = named_boxes(arguments),
                                  .slits = arguments.has("--slits"),
                                  .max_ways = shows || invocation.json() ? max_ways + 1 : 1};
  const FigureDialect dialect;
  Inputs inputs(invocation, dialect);
  return answer_each(invocation, inputs, [&](const Entry& entry, Reply& reply) {
    const FoldReport report(entry, options, max_ways, reply.context());
    if (!report.folds()) reply.say_no();
    if (invocation.json()) {
      Json record = report_on(entry);
      return reply.print_line(report.add_fields(record));
    }
    reply.print_line(report.verdict());
    if (shows) reply.print(report.pictures(ascii));
  });
}

}  // namespace

Command net_check() {
  return {
      .name = "check",
      .summary = "Say which boxes each figure folds into, or why none. The status is 1 for a NO",
      .example = "quadrille net check --show --text '.#../####/.#..'",
      .options = {{.name = "--box",
                   .value = "AxBxC",
                   .help = "It must fold into this box (default: any box of its area)",
                   .repeats = true},
                  {"--slits", "", "Allow cuts between neighbouring squares"},
                  {"--show", "", "Draw each way to fold, with its creases and each square's face"},
                  {"--max-ways", "N", "Report up to N ways for each box (default: 1000)"},
                  {"--ascii", "", "Draw with ASCII characters only"}},
      .run = run_net_check};
}

}  // namespace quadrille::cli

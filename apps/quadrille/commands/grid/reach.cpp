#include "commands/grid/grid_inputs.hpp"
#include "quadrille/symmetry.hpp"

namespace quadrille::cli {
namespace {

Json moves_as_json(const std::vector<symmetry::Run>& runs) {
  return Json::array(runs, [](symmetry::Run run) {
    return Json::array().push(name(run.move)).push(Count(run.times));
  });
}

std::string describe_moves(const std::vector<symmetry::Run>& runs) {
  std::string text;
  for (const auto [move, times] : runs) {
    text += formatted("{}{}", text.empty() ? "" : ", ", name(move));
    if (times > 1) text += formatted(" {} times", times);
  }
  return text.empty() ? "no moves" : text;
}

Status run_reach(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const auto times = [&](std::string_view option) { return arguments.number(option).value_or(0); };
  const symmetry::Budget budget{times("--left"), times("--right"), times("--flip-left-right"),
                                times("--flip-up-down"), arguments.has("--at-most")};
  const bool show = arguments.has("--show");
  return answer_each_grid(invocation, [&](const Entry& entry, Reply& reply) {
    const std::vector<symmetry::Reached> results = symmetry::reach(entry.grid, budget);
    if (invocation.json()) {
      const Json listing = Json::array(results, [](const symmetry::Reached& result) {
        return Json::object()
            .set("grid", to_row_form(result.grid))
            .set("moves", moves_as_json(result.moves));
      });
      return reply.print_line(
          report_on(entry).set("count", Count(results.size())).set("results", listing));
    }
    reply.print_line(std::to_string(results.size()));
    if (!show) return;
    for (const auto& [grid, moves] : results) {
      reply.print_line(formatted("  {}  {}", to_row_form(grid), describe_moves(moves)));
    }
  });
}

}  // namespace

Command grid_reach() {
  return {.name = "reach",
          .summary = "Count the grids that some turns and flips give, in any order",
          .example = "quadrille grid reach --left 1 --flip-up-down 1 --show --text 123/456/789",
          .options = {{"--left", "A", "The number of quarter turns anticlockwise"},
                      {"--right", "B", "The number of quarter turns clockwise"},
                      {"--flip-left-right", "C", "The number of flips that reverse each row"},
                      {"--flip-up-down", "D", "The number of flips that reverse each column"},
                      {"--at-most", "", "Allow moves to be left unused"},
                      {"--show", "", "Also print each result, with moves that make it"}},
          .run = run_reach};
}

}  // namespace quadrille::cli

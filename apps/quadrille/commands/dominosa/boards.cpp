#include "commands/dominosa/boards.hpp"

namespace quadrille::cli {

std::vector<Option> with_set_options(std::vector<Option> options) {
  options.push_back({"--sets", "K", "Use each domino K times"});
  options.push_back({"--dominoes", "LIST", "Use these pieces, such as 0-1,1-1,1-1"});
  return options;
}

Option ascii_option() { return {"--ascii", "", "Draw with ASCII characters only"}; }

Option format_option() {
  return {"--to", "FORMAT", "The format to write", dominosa::format_names()};
}

dominosa::DominoSet domino_set(const Arguments& arguments) {
  auto set =
      arguments.parsed("--dominoes", dominosa::DominoSet::parse).value_or(dominosa::DominoSet());
  set.copies = static_cast<int>(arguments.number("--sets", 1, dominosa::kMaxArea / 2).value_or(1));
  return set;
}

dominosa::TerminalStyle terminal_style(const Invocation& invocation) {
  return {.ascii = invocation.arguments().has("--ascii"), .colour = invocation.colour()};
}

BoardInputs::BoardInputs(Invocation& invocation)
    : dialect_(domino_set(invocation.arguments())),
      inputs_(invocation, dialect_, Batching{.light_cells = 64}) {}

std::string with_line_ends(const dominosa::Written& written) {
  return written.text + (written.spans_lines ? "\n\n" : "\n");
}

}  // namespace quadrille::cli

#include "commands/dominosa/repeats.hpp"

#include <algorithm>
#include <array>

#include "dominosa/generating/board_key.hpp"

namespace quadrille::cli {

namespace {

bool names_a_table(std::string_view path) {
  return std::ranges::any_of(std::array{".csv", ".CSV", ".tsv", ".json", ".jsonl"},
                             [&](const char* ending) { return path.ends_with(ending); });
}

}  // namespace

RepeatFinder::RepeatFinder(Invocation& invocation) {
  const dominosa::BoardDialect dialect(domino_set(invocation.arguments()));
  for (const std::string& path : invocation.arguments().texts("--exclude")) {
    Inputs inputs(invocation, dialect, std::vector{path});
    // New boards often come in a spreadsheet, and the old ones as a plain list.
    if (!names_a_table(path)) inputs.read_options().field.clear();
    inputs.for_each(
        [&](const Entry& entry) { twin_of(entry, dominosa::Board(entry.grid, dialect.set())); });
  }
}

const RepeatFinder::Twin* RepeatFinder::twin_of(const Entry& entry, const dominosa::Board& board) {
  const auto [first, is_new] = first_seen_.try_emplace(dominosa::generating::board_key(board),
                                                       Twin{std::string(entry.file), entry.line});
  return is_new ? nullptr : &first->second;
}

}  // namespace quadrille::cli

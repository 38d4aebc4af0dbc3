#include "commands/dominosa/repeats.hpp"

#include <algorithm>
#include <array>

#include "dominosa/generating/board_key.hpp"
#include "dominosa/labels.hpp"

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
    // The options say how the new boards are written. The old ones are often a plain list.
    ReadOptions& options = inputs.read_options();
    options.format = InputFormat::detect;
    options.size.reset();
    if (!names_a_table(path)) options.field.clear();
    inputs.for_each([&](const Entry& entry) {
      const auto holes = std::ranges::count(entry.grid.cells.cells(), dominosa::kHoleSymbol);
      const bool fits = dialect.fits(entry.grid.cells.area() - static_cast<int>(holes));
      // A plain board of another size is no twin, but one that fits no set at all is misread.
      twin_of(entry, dominosa::Board(entry.grid, fits ? dialect.set() : dominosa::DominoSet()));
    });
  }
}

const RepeatFinder::Twin* RepeatFinder::twin_of(const Entry& entry, const dominosa::Board& board) {
  const auto [first, is_new] = first_seen_.try_emplace(dominosa::generating::board_key(board),
                                                       Twin{std::string(entry.file), entry.line});
  return is_new ? nullptr : &first->second;
}

}  // namespace quadrille::cli

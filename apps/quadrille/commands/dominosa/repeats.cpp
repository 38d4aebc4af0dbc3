#include "commands/dominosa/repeats.hpp"

#include "dominosa/generating/board_key.hpp"

namespace quadrille::cli {

RepeatFinder::RepeatFinder(Invocation& invocation) {
  const dominosa::BoardDialect dialect(domino_set(invocation.arguments()));
  Inputs(invocation, dialect, invocation.arguments().texts("--exclude"))
      .for_each(
          [&](const Entry& entry) { twin_of(entry, dominosa::Board(entry.grid, dialect.set())); });
}

const RepeatFinder::Twin* RepeatFinder::twin_of(const Entry& entry, const dominosa::Board& board) {
  const auto [first, is_new] = first_seen_.try_emplace(dominosa::generating::board_key(board),
                                                       Twin{std::string(entry.file), entry.line});
  return is_new ? nullptr : &first->second;
}

}  // namespace quadrille::cli

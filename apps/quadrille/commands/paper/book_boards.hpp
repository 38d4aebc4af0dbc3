// Where a book's boards come from: its inputs, or the generator. Each is checked either way.
#pragma once

#include <optional>
#include <vector>

#include "frame/invocation.hpp"
#include "sheets/book/book.hpp"

namespace quadrille::cli {

// The options of `generate`, with a --grade that may be a mix; and --max-solutions.
std::vector<Option> book_board_options();

// The puzzles, from easy to hard. If any board fails its check, names each that does on standard
// error and gives nothing.
std::optional<std::vector<sheets::BookPuzzle>> book_puzzles(Invocation& invocation,
                                                            draw::Canvas& canvas,
                                                            const sheets::BookOptions& options);

}  // namespace quadrille::cli

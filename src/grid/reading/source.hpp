// What the readers of all layouts share while they work through one input.
#pragma once

#include <set>
#include <string>

#include "grid/reading/dialect.hpp"
#include "grid/reading/item.hpp"
#include "grid/reading/lines.hpp"

namespace quadrille {

struct Source {
  Lines lines;
  const Dialect& dialect;
  ReadOptions options;
  std::set<std::string> notes_given;

  void note(std::int64_t line, const std::string& text) {
    if (options.on_note && notes_given.insert(text).second) options.on_note(line, text);
  }

  // The distance to the next line that is not blank, or 0 if there is none near.
  std::size_t next_filled(std::size_t after);
  // Whether the line is an array or a whole item, and so no row of a block.
  bool is_other_layout(std::string_view line) const;

  // Reads the one grid in a table's cell or a JSON string. Throws InputError.
  void read_embedded(std::string_view text, std::int64_t line, SymbolGrid& grid);
};

}  // namespace quadrille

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

  // Reads the one grid in a table's cell or a JSON string. Throws InputError.
  void read_embedded(std::string_view text, std::int64_t line, SymbolGrid& grid);
};

}  // namespace quadrille

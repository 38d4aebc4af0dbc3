// Collects cells row by row for any format, and keeps the result a rectangle within the limits.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "quadrille/symbols.hpp"

namespace quadrille {

// The number or character that the text spells, if it is one.
std::optional<Symbol> simple_symbol(std::string_view text);

class GridBuilder {
 public:
  void add(Symbol symbol);
  void add_cell(std::string_view text);
  void add_each_character(std::string_view text);
  // Throws InputError unless the row is as long as the first.
  void end_row();

  // Throws InputError if there are no cells.
  SymbolGrid finish();

 private:
  std::vector<Symbol> cells_;
  std::map<std::string, Symbol, std::less<>> words_;
  Size size_;
};

}  // namespace quadrille

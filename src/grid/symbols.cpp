#include "quadrille/symbols.hpp"

#include "base/unicode.hpp"

namespace quadrille {

std::string to_string(Symbol symbol) {
  if (symbol.is_number()) return std::to_string(symbol.value());
  std::string text;
  append_utf8(text, symbol.value());
  return text;
}

std::string SymbolGrid::text(Symbol symbol) const {
  return symbol.is_word() ? words[symbol.value()] : to_string(symbol);
}

bool operator==(const SymbolGrid& left, const SymbolGrid& right) {
  if (left.cells.size() != right.cells.size()) return false;
  for (int i = 0; i < left.cells.area(); ++i) {
    const Symbol a = left.cells[i];
    const Symbol b = right.cells[i];
    const bool same = a.is_word() && b.is_word() ? left.text(a) == right.text(b) : a == b;
    if (!same) return false;
  }
  return true;
}

}  // namespace quadrille

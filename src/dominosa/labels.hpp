// Which symbols a board may show.
#pragma once

#include <string>

#include "base/unicode.hpp"
#include "quadrille/symbols.hpp"

namespace quadrille::dominosa {

inline constexpr Symbol kHoleSymbol = Symbol::character('.');
inline constexpr std::size_t kMaxLabels = 10'000;

constexpr bool is_label(Symbol symbol) {
  return symbol.is_number() || (symbol.is_character() && is_letter(symbol.value()));
}

// The message for a cell that is neither a label nor a hole.
std::string not_a_label(const SymbolGrid& grid, Position at);

}  // namespace quadrille::dominosa

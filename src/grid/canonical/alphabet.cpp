#include "grid/canonical/alphabet.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "grid/grid_builder.hpp"

namespace quadrille {
namespace {

bool is_whole_number(std::string_view text) {
  return is_digits(text) && (text.size() == 1 || text.front() != '0');
}

}  // namespace

bool comes_before(std::string_view left, std::string_view right) {
  const bool numbers = is_whole_number(left);
  if (numbers != is_whole_number(right)) return numbers;
  if (numbers && left.size() != right.size()) return left.size() < right.size();
  return left < right;
}

Alphabet::Alphabet(const Equivalence& equivalence)
    : relabel_(equivalence.relabel), keep_(equivalence.keep) {
  std::ranges::sort(keep_);
  rank_letters();
}

std::string Alphabet::text(Letter letter) const {
  if (letter < kAscii) return std::to_string(letter);
  if (letter < kFixedLetters) return {static_cast<char>(letter - kAscii)};
  return rare_texts_[letter - kFixedLetters];
}

bool Alphabet::is_renamed(std::string_view text) const {
  return relabel_ && !std::binary_search(keep_.begin(), keep_.end(), text);
}

Letter Alphabet::rare_letter(const SymbolGrid& grid, Symbol symbol) {
  const auto [entry, is_new] =
      rare_letters_.try_emplace(grid.text(symbol), kFixedLetters + rare_texts_.size());
  if (is_new) rare_texts_.push_back(entry->first);
  return entry->second;
}

void Alphabet::read(std::span<const SymbolGrid> grids) {
  rare_letters_.clear();
  rare_texts_.clear();
  cells_.clear();
  for (const SymbolGrid& grid : grids) {
    std::size_t at = cells_.size();
    cells_.resize(at + grid.cells.area());
    for (const Symbol symbol : grid.cells.cells()) {
      const bool fixed = symbol.value() < kAscii && !symbol.is_word();
      cells_[at++] =
          fixed ? symbol.value() + (symbol.is_number() ? 0 : kAscii) : rare_letter(grid, symbol);
    }
  }
  if (!rare_texts_.empty() || ranks_.size() > kFixedLetters) rank_letters();
}

void Alphabet::rank_letters() {
  ranks_.assign(kFixedLetters + rare_texts_.size(), kUnnamed);
  std::vector<std::pair<std::string, Letter>> others;
  for (Letter letter = 0; letter < ranks_.size(); ++letter) {
    std::string spelling = text(letter);
    if (is_renamed(spelling)) continue;
    if (const auto symbol = simple_symbol(spelling); symbol && symbol->is_number()) {
      ranks_[letter] = symbol->value();
    } else {
      others.emplace_back(std::move(spelling), letter);
    }
  }
  std::ranges::sort(others, comes_before, [](const auto& other) -> auto& { return other.first; });
  Rank rank = Symbol::kNumberLimit;
  for (const auto& [spelling, letter] : others) ranks_[letter] = rank++;

  Rank name = fresh_names_.empty() ? 0 : fresh_names_.back() + 1;
  for (; relabel_ && fresh_names_.size() < ranks_.size(); ++name) {
    if (is_renamed(std::to_string(name))) fresh_names_.push_back(name);
  }
}

}  // namespace quadrille

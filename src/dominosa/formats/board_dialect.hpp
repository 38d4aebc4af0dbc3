// What the shared reader needs to know about boards.
#pragma once

#include <utility>

#include "grid/reading/dialect.hpp"
#include "quadrille/dominosa/board.hpp"

namespace quadrille::dominosa {

class BoardDialect final : public Dialect {
 public:
  explicit BoardDialect(DominoSet set = {}) : set_(std::move(set)) {}

  const DominoSet& set() const { return set_; }

  std::string_view noun() const override { return "board"; }
  bool has_words() const override { return false; }
  bool has_punctuation() const override { return false; }
  std::optional<std::string> complaint(const SymbolGrid& grid, int index) const override;
  bool fits(int cell_count) const override;
  std::optional<SymbolGrid> read_code(std::string_view line,
                                      std::string_view format) const override;
  std::optional<Size> flat_size(int cell_count) const override;
  bool is_whole(std::span<const Symbol> cells) const override;
  int stacked_height(const SymbolGrid& rows) const override;

 private:
  bool is_one_full_set() const { return set_.copies == 1 && set_.named.empty(); }

  DominoSet set_;
};

}  // namespace quadrille::dominosa

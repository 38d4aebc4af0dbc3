// One line of text, taken as a row of cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/grid_builder.hpp"
#include "grid/reading/dialect.hpp"

namespace quadrille {

class Row {
 public:
  // `whole_cells` says that a line with no separator is one cell, not a cell a character.
  Row(std::string_view line, const Dialect& dialect, bool whole_cells = false);

  // ',', ';', '\t', '|' or ' '; or 0 if each character is a cell.
  char separator() const { return separator_; }
  // The number of cells, without empty ones at either end.
  int width() const { return width_; }
  // The number of empty cells at the start.
  int indent() const { return indent_; }
  // The separated cells; or, without a separator, their text as one field.
  std::vector<std::string_view> fields() const;
  // The fields joined by spaces.
  std::string words() const;

  // Adds the cells, but does not end the row.
  void add_to(GridBuilder& builder) const;

 private:
  const Dialect* dialect_;
  std::string cells_;  // each field, followed by '\n'
  char separator_ = 0;
  int width_ = 0;
  int indent_ = 0;
};

// The separator of a table's line: ',', ';' or '\t', or 0 if it has none outside quotes.
char table_separator(std::string_view line);

// Whether the line holds nothing but spaces, empty cells or decoration.
bool is_blank(std::string_view line, const Dialect& dialect);

}  // namespace quadrille

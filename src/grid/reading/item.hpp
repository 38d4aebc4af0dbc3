// One grid of an input, and the settings for reading it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "quadrille/symbols.hpp"

namespace quadrille {

// How a grid is written.
enum class Layout : std::uint8_t {
  row_form,       // 010/101
  block,          // a row a line
  double_spaced,  // a row a line, with blank lines between
  flat,           // all cells on one line, with no rows marked
  array,          // in brackets or braces, as in JSON
  record,         // one cell of a table's row
  code,           // a format of the subject's own, such as a link
};

// Where a pair of grids stands in an ARC task.
struct PairPlace {
  std::string task;   // its id, or empty
  std::string split;  // "train" or "test"; empty for a pair outside any task
  int index = 0;      // from 0, within the split

  // "007bbfb7 train 1".
  std::string name() const;
};

// What an item of an ARC task has besides its grid, which is the input.
struct Pair {
  PairPlace place;
  std::optional<SymbolGrid> output;
};

struct Item {
  SymbolGrid grid;
  Layout layout = Layout::row_form;
  std::int64_t line = 0;
  std::string name;  // its title, or empty
  std::string text;  // as it was written, with its title and without a last line end
  std::shared_ptr<const std::string> table_header;  // the line above a record's table, or null
  std::optional<Pair> pair;                         // one that is cut out of a task has no `text`
};

// Appends the item as it was written, with the line ends that keep it apart from the next one.
inline void append_as_written(std::string& text, const Item& item) {
  const bool block = item.layout == Layout::block;
  const bool needs_wide_gap =
      item.layout == Layout::double_spaced || (block && item.grid.cells.rows() == 1);
  text.append(item.text).append(needs_wide_gap ? 3 : block ? 2 : 1, '\n');
}

// What the whole input is said to be.
enum class InputFormat : std::uint8_t { detect, rows, grid, csv, arrays, codes };

struct ReadOptions {
  InputFormat format = InputFormat::detect;
  std::string code_format;   // with InputFormat::codes, which of the dialect's; or any
  std::optional<Size> size;  // the shape of every grid
  std::string field;         // the table column or JSON key that holds the grid
  bool may_be_empty = false;
  bool has_titles = true;
  bool arc_tasks = false;  // whether tasks and pairs are items too
  // Told of each guess that the user should know about, once for an input.
  std::function<void(std::int64_t line, const std::string& note)> on_note;
};

// Reads "7x8". Throws InputError, or LimitError past kMaxGridCells.
Size parse_size(std::string_view text);

// The shape with those sides. Throws as above.
Size checked_size(std::string_view rows, std::string_view columns);

}  // namespace quadrille

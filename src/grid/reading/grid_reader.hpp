// The one reader of grids. It streams items from text in any layout; docs/formats.md has the rules.
#pragma once

#include <memory>
#include <string_view>

#include "grid/reading/dialect.hpp"
#include "grid/reading/encoding.hpp"
#include "grid/reading/item.hpp"
#include "grid/reading/lines.hpp"

namespace quadrille {

class GridReader {
 public:
  // The dialect must outlive the reader.
  GridReader(ByteSource bytes, const Dialect& dialect, ReadOptions options = {});
  ~GridReader();

  // Reads the next item into `item`, whose storage it reuses. Returns false at the end.
  // Throws LineError on a bad item or an input with none; the next call goes on after it.
  // Throws LimitError, with item.line set, past the limits of grid/limits.hpp.
  bool next(Item& item);

  // Whether next() would have to wait for more input.
  bool drained() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

// The one grid in the text. Throws InputError if there are several.
SymbolGrid read_one_grid(std::string_view text, const Dialect& dialect, ReadOptions options = {});

}  // namespace quadrille

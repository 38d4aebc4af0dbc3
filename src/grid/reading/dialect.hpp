// What a subject knows about its grids, which lets the shared reader tell formats apart.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "grid/reading/spreadsheet.hpp"
#include "quadrille/symbols.hpp"

namespace quadrille {

// This base class is the dialect of grids in general: any rectangle of any symbols.
class Dialect {
 public:
  virtual ~Dialect() = default;

  // What messages call one item.
  virtual std::string_view noun() const { return "grid"; }

  // Whether a cell can hold text of several characters. If not, such text is a title.
  virtual bool has_words() const { return true; }
  // Whether punctuation can be a cell. If not, lines of dashes and bars are only decoration.
  virtual bool has_punctuation() const { return true; }
  // Whether rows may be ragged, with spaces and empty cells standing for '.'.
  virtual bool has_gaps() const { return false; }

  // Whether an input with an array like {"01", "10"} is a pasted page, with any text around them.
  virtual bool skips_prose() const { return !has_words(); }

  // The text of a separated cell, in the one spelling that the subject knows it by.
  std::string_view plain_spelling(std::string_view cell, std::string& storage) const {
    return has_words() ? cell : as_whole_number(cell, storage);
  }
  // What is wrong with that cell, if anything.
  virtual std::optional<std::string> complaint(const SymbolGrid& /*grid*/, int /*index*/) const {
    return std::nullopt;
  }
  // Whether an item can have that many cells.
  virtual bool fits(int /*cell_count*/) const { return true; }

  // Reads a line in a format of the subject's own. Returns nothing if it is in no such format,
  // and throws InputError if it is but has a fault. `format` names the one to try, or is empty.
  virtual std::optional<SymbolGrid> read_code(std::string_view /*line*/,
                                              std::string_view /*format*/) const {
    return std::nullopt;
  }

  // The shape of an item that is written as that many cells with no rows marked, if it has one.
  virtual std::optional<Size> flat_size(int /*cell_count*/) const { return std::nullopt; }
  // Whether these cells are exactly those of one sound item.
  virtual bool is_whole(std::span<const Symbol> /*cells*/) const { return false; }

  // The height of each item if these ten unbroken rows begin a stack of items, and else 0.
  virtual int stacked_height(const SymbolGrid& /*rows*/) const { return 0; }
};

// The dialect of figures made of squares, which people draw with any marks.
class FigureDialect final : public Dialect {
 public:
  std::string_view noun() const override { return "figure"; }
  bool has_words() const override { return false; }
  bool has_gaps() const override { return true; }
};

}  // namespace quadrille

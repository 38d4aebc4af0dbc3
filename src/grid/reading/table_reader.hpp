// A table with one grid a row, in one of its columns.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grid/reading/source.hpp"

namespace quadrille {

class TableReader {
 public:
  explicit TableReader(Source& source) : source_(source) {}

  // Begins a table if the first waiting line is its header, or if --field numbers a column.
  // Throws InputError on a table whose column of grids is not known.
  bool start();
  bool active() const { return column_ >= 0; }
  // Reads the next row's grid. Returns false at the end of the input.
  bool next(Item& item);

 private:
  std::vector<std::string> fields_of(std::string_view record) const;
  bool next_line_holds_grid(std::size_t width, int column);
  bool is_like_next_line(std::string_view cell);
  void take_record(std::string& record);

  Source& source_;
  char separator_ = ',';
  int column_ = -1;
  int name_column_ = -1;
  std::size_t width_ = 0;
  std::shared_ptr<const std::string> header_;
};

}  // namespace quadrille

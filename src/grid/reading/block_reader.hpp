// Grids written a row a line, and the layouts that look the same: flat grids one a line,
// double-spaced rows, and stacks with nothing between the grids.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/reading/row.hpp"
#include "grid/reading/source.hpp"

namespace quadrille {

class BlockReader {
 public:
  explicit BlockReader(Source& source) : source_(source) {}

  // Takes the first waiting line into `item` if it is a title or a size header.
  bool take_heading(Item& item);
  // Whether the first waiting line begins the rows of one sound item.
  bool is_whole_item();
  // Reads the grid whose first row is the first waiting line.
  void read(Item& item);
  // Throws InputError if a size header was taken and no rows came.
  void require_no_header();
  // Drops a size header that stood over a grid in another layout.
  void forget_header() { header_.reset(); }

 private:
  // A line that may be a row, `distance` lines after the first waiting one.
  struct Neighbour {
    Row row;
    std::size_t distance;
  };

  Row row_of(std::string_view line) const;
  std::size_t next_filled(std::size_t after);
  bool is_other_layout(std::string_view line) const;
  bool is_first_line_title(const Row& row);
  std::optional<Size> size_header(std::size_t ahead);
  bool is_header_of_two_columns(std::size_t ahead, std::string_view rows);
  std::optional<Neighbour> row_after(std::size_t ahead, const Row& last);
  std::vector<Neighbour> rows_ahead(std::size_t most);

  std::optional<Size> flat_size(const Row& first);
  int stacked_height(const Row& first);
  bool continues_run(const Item& item, const Row& first) const;
  std::size_t spacing(const Row& first);
  void read_rows(Item& item, std::optional<Size> size, int most_rows);

  Source& source_;
  std::optional<Size> header_;
  // How the last item was read, if the next line may go on in the same way.
  struct Run {
    std::int64_t next_line = 0;
    int width = 0;
    int stacked_height = 0;
    std::optional<Size> flat_size;
  };
  Run run_;
};

}  // namespace quadrille

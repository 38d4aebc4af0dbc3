// Looks at the waiting lines to tell a block from the layouts that look the same: flat grids one a
// line, double-spaced rows, and stacks with nothing between the grids.
#pragma once

#include <optional>
#include <vector>

#include "grid/reading/row.hpp"
#include "grid/reading/source.hpp"

namespace quadrille {

class BlockSurvey {
 public:
  // A line that may be a row, `distance` lines after the first waiting one.
  struct Neighbour {
    Row row;
    std::size_t distance;
  };

  // `size` is the shape that a header or the user gave.
  BlockSurvey(Source& source, std::optional<Size> size) : source_(source), size_(size) {}

  Row row_of(std::string_view line) const;
  // The next line that is not blank, if it can be another row of the same grid as `last`.
  std::optional<Neighbour> row_after(std::size_t ahead, const Row& last);

  // The shape of the first waiting line, if it is a whole grid with no rows marked. If two
  // readings fit, this drops the lines and throws InputError.
  std::optional<Size> flat_size(const Row& first);
  // Whether the lines are each a whole grid of one column, rather than its cells.
  bool are_flat_columns(int height);
  // Whether the first waiting line begins the rows of one sound item.
  bool is_whole_item();
  // The height of each grid if the lines are a stack, and else 0.
  int stacked_height(const Row& first);
  // The distance from one row to the next: more than 1 if the rows each stand alone.
  std::size_t spacing(const Row& first);

 private:
  std::vector<Neighbour> rows_ahead(std::size_t most);

  Source& source_;
  std::optional<Size> size_;
};

}  // namespace quadrille

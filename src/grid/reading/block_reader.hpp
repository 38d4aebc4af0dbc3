// Reads grids written a row a line or flat, with their titles and size headers.
#pragma once

#include <optional>

#include "grid/reading/block_survey.hpp"

namespace quadrille {

class BlockReader {
 public:
  explicit BlockReader(Source& source) : source_(source) {}

  // Takes the first waiting line into `item` if it is a title or a size header.
  bool take_heading(Item& item);
  // Whether the first waiting line begins the rows of one sound item.
  bool is_whole_item() const { return survey().is_whole_item(); }
  // Reads the grid whose first row is the first waiting line.
  void read(Item& item);
  // Throws InputError if a size header was taken and no rows came.
  void require_no_header();
  // Drops a size header that stood over a grid in another layout.
  void forget_header() { header_.reset(); }

 private:
  std::optional<Size> given_size() const { return header_ ? header_ : source_.options.size; }
  BlockSurvey survey() const { return {source_, given_size()}; }
  Row first_row();
  bool continues_run(const Item& item, const Row& first) const;
  void read_rows(Item& item, Row row, std::optional<Size> size, int most_rows);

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

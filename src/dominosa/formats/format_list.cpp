#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "dominosa/formats/format.hpp"
#include "quadrille/error.hpp"

namespace quadrille::dominosa {

Format rows_format();
Format grid_format();
Format csv_format();
Format json_format();
Format topcoder_format();
Format tatham_format();
Format pzpr_format();

std::span<const Format> formats() {
  static const std::array all = {rows_format(),   grid_format(),     csv_format(), json_format(),
                                 tatham_format(), topcoder_format(), pzpr_format()};
  return all;
}

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  for (const Format& format : formats()) names.emplace_back(format.name);
  return names;
}

Written write(const Board& board, std::string_view format) {
  const auto found = std::ranges::find(formats(), format, &Format::name);
  if (found == formats().end()) {
    throw InputError(
        formatted("{} is not a format; use {}", excerpt(format), listed(format_names(), "or")));
  }
  return found->write(board);
}

std::optional<Size> full_set_size(std::int64_t cell_count) {
  int rows = 1;
  while (std::int64_t{rows} * (rows + 1) < cell_count) ++rows;
  if (std::int64_t{rows} * (rows + 1) != cell_count) return std::nullopt;
  return Size{rows, rows + 1};
}

}  // namespace quadrille::dominosa

#include "commands/grid/census.hpp"

#include <algorithm>
#include <utility>

namespace quadrille::cli {
namespace {

constexpr int kLeastFlatGrid = 4;     // 2x2
constexpr int kWidestUsualGrid = 32;  // longer lines are more often whole grids

bool is_square_number(int number) {
  int root = 1;
  while (root * root < number) ++root;
  return root * root == number;
}

bool looks_like_several(Size size, const std::set<Size>& sure_shapes) {
  const auto [rows, columns] = size;
  const bool fits_others = std::ranges::any_of(sure_shapes, [size](Size sure) {
    const bool stacked = size.columns == sure.columns && size.rows % sure.rows == 0;
    return stacked || size.columns == sure.rows * sure.columns;
  });
  if (fits_others) return true;
  if (std::max(rows, columns) < kLeastFlatGrid) return false;
  const bool lopsided = std::max(rows, columns) >= 2 * std::min(rows, columns);
  return lopsided || columns > kWidestUsualGrid || (rows != columns && is_square_number(columns));
}

}  // namespace

void Census::add(const Entry& entry) {
  ++items_;
  if (entry.pair) ++pairs_;
  ++shapes_[entry.grid.cells.size()];
  note_shape(entry);
}

void Census::note_shape(const Entry& entry) {
  const Assumed grid{entry.file, entry.line, entry.grid.cells.size()};
  const bool first_in_file = entry.file.data() != file_;
  if (first_in_file) end_file();
  file_ = entry.file.data();
  if (alone_) sure_shapes_.insert(std::exchange(alone_, std::nullopt)->size);

  const bool marked =
      entry.layout == Layout::row_form || entry.pair || entry.grid.cells.area() < kLeastFlatGrid;
  if (!marked && grid.size.rows == 1) {
    if (bare_widths_.insert(grid.size.columns).second) assumed_.push_back(grid);
  } else if (!marked && first_in_file && entry.layout != Layout::record) {
    alone_ = grid;
  } else {
    sure_shapes_.insert(grid.size);
  }
}

void Census::confirm(const Entry& entry) {
  // Flattened grids that are equal match as bare rows too, so those prove nothing.
  if (entry.grid.cells.rows() > 1) sure_shapes_.insert(entry.grid.cells.size());
}

void Census::end_file() {
  if (alone_) assumed_.push_back(*std::exchange(alone_, std::nullopt));
}

std::string Census::text() const {
  constexpr std::size_t kShapesShown = 3;
  std::vector<std::pair<Size, std::int64_t>> shapes(shapes_.begin(), shapes_.end());
  std::ranges::stable_sort(shapes, std::greater(), [](const auto& shape) { return shape.second; });
  std::string text;
  for (std::size_t i = 0; i < std::min(shapes.size(), kShapesShown); ++i) {
    const auto [size, count] = shapes[i];
    if (shapes.size() > 1) text += formatted("{}{} of ", i > 0 ? ", " : "", count);
    text += formatted("{}x{}", size.rows, size.columns);
  }
  if (shapes.size() > kShapesShown) {
    text += formatted(
        ", and {}", plural(static_cast<std::int64_t>(shapes.size() - kShapesShown), "more shape"));
  }
  std::vector<std::string> kinds;
  if (items_ > pairs_ || pairs_ == 0) kinds.push_back(plural(items_ - pairs_, "grid"));
  if (pairs_ > 0) kinds.push_back(plural(pairs_, "pair"));
  return listed(kinds, "and") + (text.empty() ? "" : formatted(" ({})", text));
}

std::string Doubt::text() const {
  const auto [rows, columns] = grid.size;
  if (rows == 1) {
    return formatted(
        "{} cells were read as a grid of one row; if they are a flattened grid, give its shape "
        "with --size",
        columns);
  }
  return formatted(
      "the whole file was read as one {}x{} grid; if it holds several, give their shape with "
      "--size",
      rows, columns);
}

std::optional<Doubt> worst_doubt(const Census& first, const Census& second) {
  std::set<Size> sure = first.sure_shapes();
  sure.insert(second.sure_shapes().begin(), second.sure_shapes().end());
  std::vector<Assumed> assumed = first.assumed();
  assumed.insert(assumed.end(), second.assumed().begin(), second.assumed().end());
  // Two files of equally long lines and nothing else: as two grids they could never match.
  const bool two_lists = first.items() == 1 && second.items() == 1 && assumed.size() == 2 &&
                         assumed[0].size.columns == assumed[1].size.columns &&
                         assumed[0].size.rows != assumed[1].size.rows;

  std::optional<Doubt> mild;
  for (const Assumed& grid : assumed) {
    if (sure.contains(grid.size) || sure.contains({grid.size.columns, grid.size.rows})) continue;
    if (two_lists || looks_like_several(grid.size, sure)) return Doubt{grid, true};
    if (!mild) mild = {grid};
  }
  return mild;
}

}  // namespace quadrille::cli

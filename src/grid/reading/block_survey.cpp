#include "grid/reading/block_survey.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/reading/headings.hpp"
#include "grid/reading/titles.hpp"

namespace quadrille {
namespace {

constexpr int kLongFlatLine = 30;
constexpr std::size_t kRowsOfAStack = 10;
constexpr std::size_t kLinesThatDecideFlat = 32;

// The rows as one grid, or nothing if they are ragged or have an empty cell.
template <class Rows>
std::optional<SymbolGrid> grid_of(const Rows& rows) {
  try {
    GridBuilder builder;
    for (const auto& each : rows) {
      each.row.add_to(builder);
      builder.end_row();
    }
    return builder.finish();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Row BlockSurvey::row_of(std::string_view line) const {
  const bool one_column = size_ && size_->columns == 1 && !source_.dialect.has_gaps();
  return {line, source_.dialect, one_column || source_.options.format == InputFormat::csv};
}

std::optional<BlockSurvey::Neighbour> BlockSurvey::row_after(std::size_t ahead, const Row& last) {
  const std::size_t distance = source_.next_filled(ahead);
  if (distance == 0) return std::nullopt;
  const std::string& text = source_.lines.peek(distance)->text;
  if (source_.is_other_layout(text)) return std::nullopt;
  Row row = row_of(text);
  const bool same_shape = row.width() == last.width() && row.separator() == last.separator();
  const bool detecting = source_.options.format == InputFormat::detect;
  if (detecting && has(text, '/')) return std::nullopt;
  if (source_.dialect.has_words() && (same_shape || !detecting)) {
    return Neighbour{std::move(row), distance};
  }
  // Where cells can be words, only a row under it makes a line a title rather than a ragged row.
  const bool may_be_title = !source_.dialect.has_words() || source_.next_filled(distance) > 0;
  if (may_be_title && has_word(text) &&
      is_title(row, &last, distance == ahead + 1, source_.dialect)) {
    return std::nullopt;
  }
  if (!same_shape && is_size_header(source_, distance)) return std::nullopt;
  return Neighbour{std::move(row), distance};
}

// The first rows at even distances, starting with the first waiting line.
std::vector<BlockSurvey::Neighbour> BlockSurvey::rows_ahead(std::size_t most) {
  std::vector<Neighbour> rows = {{row_of(source_.lines.peek()->text), 0}};
  while (rows.size() < most) {
    auto next = row_after(rows.back().distance, rows.back().row);
    if (!next || next->row.width() != rows[0].row.width()) break;
    if (rows.size() > 1 && next->distance != rows.size() * rows[1].distance) break;
    rows.push_back(std::move(*next));
  }
  return rows;
}

std::optional<Size> BlockSurvey::flat_size(const Row& first) {
  const Dialect& dialect = source_.dialect;
  const auto shape = dialect.flat_size(first.width());
  if (!shape || shape->rows == 1) return std::nullopt;

  const std::vector<Neighbour> rows = rows_ahead(kLinesThatDecideFlat);
  const auto together = grid_of(rows);
  if (!together) return std::nullopt;
  const auto cells = together->cells.cells();
  std::size_t whole_lines = 0;
  for (std::size_t start = 0; start < cells.size(); start += first.width()) {
    const auto line = cells.subspan(start, first.width());
    const bool has_hole = std::ranges::count(line, Symbol::character('.')) > 0;
    // A row as long as this would show far more symbols than a flat grid does.
    const bool few_symbols =
        first.width() >= kLongFlatLine &&
        std::cmp_less_equal(std::set(line.begin(), line.end()).size(), shape->columns);
    whole_lines += !has_hole && (few_symbols || dialect.is_whole(line)) ? 1 : 0;
  }
  if (rows.size() > 1 && dialect.is_whole(cells)) {
    if (whole_lines < rows.size()) return std::nullopt;
    for (std::size_t i = 0; i <= rows.back().distance; ++i) source_.lines.pop();
    throw InputError(
        formatted("these lines are either one {0} of {1}x{2} or {1} {0}s of {3}x{4}; "
                  "say which with --size",
                  dialect.noun(), rows.size(), first.width(), shape->rows, shape->columns));
  }
  // One faulty line among sound ones is still a line of the same kind.
  return 2 * whole_lines >= rows.size() ? shape : std::nullopt;
}

bool BlockSurvey::are_flat_columns(int height) {
  const auto rows = BlockSurvey(source_, std::nullopt).rows_ahead(kLinesThatDecideFlat);
  if (height == 1 || rows[0].row.width() != height) return false;
  const Line* below = source_.lines.peek(rows.back().distance + 1);
  const bool run_ends = below == nullptr || is_blank(below->text, source_.dialect);
  if (!run_ends && std::ssize(rows) < height && rows.size() < kLinesThatDecideFlat) return false;
  const bool is_one_column = run_ends && std::ssize(rows) == height && rows[1].distance == 1;
  if (is_one_column) {
    source_.note(source_.lines.number(),
                 formatted("each line is read as one cell; end it with '/' if it is a whole {}",
                           source_.dialect.noun()));
  } else if (std::ssize(rows) > height) {
    source_.note(source_.lines.number(),
                 formatted("each line is read as a whole {}; add --from csv if it is one cell",
                           source_.dialect.noun()));
  }
  return !is_one_column;
}

bool BlockSurvey::is_whole_item() {
  constexpr std::size_t kMostRows = 128;
  if (source_.dialect.has_punctuation()) return false;
  const auto grid = grid_of(rows_ahead(kMostRows));
  return grid && grid->cells.area() > 2 && source_.dialect.is_whole(grid->cells.cells());
}

int BlockSurvey::stacked_height(const Row& first) {
  if (source_.dialect.has_punctuation() || first.width() > static_cast<int>(kRowsOfAStack))
    return 0;
  const std::vector<Neighbour> rows = rows_ahead(kRowsOfAStack);
  const auto grid = rows.size() == kRowsOfAStack ? grid_of(rows) : std::nullopt;
  return grid ? source_.dialect.stacked_height(*grid) : 0;
}

std::size_t BlockSurvey::spacing(const Row& first) {
  const auto second = row_after(0, first);
  if (!second || second->distance == 1) return 1;
  const auto third = row_after(second->distance, second->row);
  if (third && third->distance == second->distance + 1) return 1;
  if (!source_.dialect.has_punctuation()) return second->distance;
  if (second->distance > 2 || second->row.width() != first.width()) return 1;
  source_.note(source_.lines.number(),
               formatted("rows with a blank line between them are read as one {}; part them with "
                         "two blank lines if they are not",
                         source_.dialect.noun()));
  return 2;
}

}  // namespace quadrille

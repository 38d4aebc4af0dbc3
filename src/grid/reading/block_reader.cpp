#include "grid/reading/block_reader.hpp"

#include <algorithm>
#include <climits>
#include <set>
#include <utility>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/limits.hpp"
#include "grid/reading/array_reader.hpp"
#include "grid/reading/block.hpp"
#include "grid/reading/one_line.hpp"
#include "grid/reading/titles.hpp"

namespace quadrille {
namespace {

constexpr std::size_t kWidestGap = 16;  // how far to look for the line after a blank one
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

struct Sides {
  std::string rows;
  std::string columns;
  bool has_times_sign = false;
};

// The numbers of "7 8", "7 x 8" or "7x8".
std::optional<Sides> sides_of(const Row& row) {
  constexpr int kLongestHeader = 48;
  if (row.width() > kLongestHeader) return std::nullopt;
  const std::string text = row.words();
  const std::size_t first = text.find_first_not_of("0123456789");
  if (first == 0 || first == std::string::npos || !is_digit(text.back())) return std::nullopt;
  const std::size_t last = text.find_last_not_of("0123456789");
  constexpr std::size_t kLongestSide = 10;
  if (first > kLongestSide || text.size() - last - 1 > kLongestSide) return std::nullopt;
  const std::string_view sign = trimmed(std::string_view(text).substr(first, last + 1 - first));
  if (!sign.empty() && sign != "x" && sign != "X" && sign != "×") return std::nullopt;
  return Sides{text.substr(0, first), text.substr(last + 1), !sign.empty()};
}

}  // namespace

Row BlockReader::row_of(std::string_view line) const {
  const std::optional<Size> size = header_ ? header_ : source_.options.size;
  const bool one_column = size && size->columns == 1 && !source_.dialect.has_gaps();
  return {line, source_.dialect, one_column || source_.options.format == InputFormat::csv};
}

// The distance to the next line that is not blank, or 0 if there is none near.
std::size_t BlockReader::next_filled(std::size_t after) {
  for (std::size_t ahead = after + 1; ahead <= after + kWidestGap; ++ahead) {
    const Line* line = source_.lines.peek(ahead);
    if (line == nullptr) break;
    if (!is_blank(line->text, source_.dialect)) return ahead;
  }
  return 0;
}

bool BlockReader::is_other_layout(std::string_view line) const {
  return source_.options.format == InputFormat::detect &&
         (find_array(line) != std::string_view::npos || is_one_line_item(line, source_.dialect));
}

// "3 2" over rows of two cells is a header only if the subject rules out its being a row.
bool BlockReader::is_header_of_two_columns(std::size_t ahead, std::string_view rows) {
  constexpr int kMostRows = 16;
  int count = 0;
  while (count <= kMostRows) {
    const Line* line = source_.lines.peek(ahead + 1 + count);
    if (line == nullptr || is_blank(line->text, source_.dialect)) break;
    ++count;
  }
  return rows == std::to_string(count) && source_.dialect.fits(2 * count) &&
         !source_.dialect.fits(2 * count + 2);
}

std::optional<Size> BlockReader::size_header(std::size_t ahead) {
  const Row row(source_.lines.peek(ahead)->text, source_.dialect);
  const auto sides = sides_of(row);
  const std::size_t distance = sides ? next_filled(ahead) : 0;
  if (distance == 0) return std::nullopt;

  const std::string& below = source_.lines.peek(distance)->text;
  const Row next(below, source_.dialect);
  const bool as_wide = sides->columns == std::to_string(next.width());
  if (next.width() == row.width() && next.separator() == row.separator()) {
    const bool header =
        as_wide && (sides->has_times_sign ? !source_.dialect.has_words()
                                          : is_header_of_two_columns(ahead, sides->rows));
    if (!header) return std::nullopt;
  } else if (!sides->has_times_sign && !as_wide) {
    if (source_.dialect.has_punctuation() || is_other_layout(below) || has_word(below)) {
      return std::nullopt;
    }
  }
  return checked_size(sides->rows, sides->columns);
}

bool BlockReader::is_first_line_title(const Row& row) {
  const Line& line = *source_.lines.peek();
  const std::size_t distance = next_filled(0);
  std::optional<Row> next;
  if (distance > 0) next.emplace(source_.lines.peek(distance)->text, source_.dialect);
  const bool is_remark = source_.options.format == InputFormat::detect && has(line.text, '/');
  if (!is_remark) {
    const std::optional<Size> size = source_.options.size;
    const bool fits_size =
        size && row.separator() == 0 && next && next->width() == row.width() &&
        (row.width() == size->columns || row.width() == size->rows * size->columns);
    if (fits_size || !source_.options.has_titles) return false;
    if (!is_title(row, next ? &*next : nullptr, distance == 1, source_.dialect)) return false;
  }
  // Nothing that could be data goes without a word.
  const bool could_be_row = source_.dialect.has_words() && distance == 1 && row.width() > 2 &&
                            next->width() == row.width();
  if (could_be_row || looks_like_cells(line.text)) {
    source_.note(line.number,
                 formatted("a line like this one is read as a title, not as part of a {}",
                           source_.dialect.noun()));
  }
  return true;
}

bool BlockReader::take_heading(Item& item) {
  const Line& line = *source_.lines.peek();
  if (header_) return false;
  const Row row(line.text, source_.dialect);
  const bool all_rows =
      source_.options.format != InputFormat::detect && source_.dialect.has_words();
  if (all_rows) return false;
  try {
    header_ = size_header(0);
  } catch (const InputError&) {
    if (source_.lines.peek() != nullptr) source_.lines.pop();
    throw;
  }
  if (!header_) {
    if (!is_first_line_title(row)) return false;
    item.name = trimmed(row.separator() == ',' && !line.text.ends_with(',') && !has(line.text, '"')
                            ? line.text
                            : row.words(),
                        " \t#:");
  }
  if (item.text.size() > kMaxItemBytes) item.text.clear();
  item.text.append(line.text) += '\n';
  source_.lines.pop();
  return true;
}

void BlockReader::require_no_header() {
  if (!std::exchange(header_, std::nullopt)) return;
  throw InputError("a size has no rows under it; add them or remove it");
}

// The next line that is not blank, if it can be another row of the same grid as `last`.
std::optional<BlockReader::Neighbour> BlockReader::row_after(std::size_t ahead, const Row& last) {
  const std::size_t distance = next_filled(ahead);
  if (distance == 0) return std::nullopt;
  const std::string& text = source_.lines.peek(distance)->text;
  if (is_other_layout(text)) return std::nullopt;
  Row row = row_of(text);
  const bool same_shape = row.width() == last.width() && row.separator() == last.separator();
  const bool detecting = source_.options.format == InputFormat::detect;
  if (detecting && has(text, '/')) return std::nullopt;
  if (source_.dialect.has_words() && (same_shape || !detecting)) {
    return Neighbour{std::move(row), distance};
  }
  // Where cells can be words, only a row under it makes a line a title rather than a ragged row.
  const bool may_be_title = !source_.dialect.has_words() || next_filled(distance) > 0;
  if (may_be_title && has_word(text) &&
      is_title(row, &last, distance == ahead + 1, source_.dialect)) {
    return std::nullopt;
  }
  if (!same_shape && size_header(distance)) return std::nullopt;
  return Neighbour{std::move(row), distance};
}

// The first rows at even distances, starting with the first waiting line.
std::vector<BlockReader::Neighbour> BlockReader::rows_ahead(std::size_t most) {
  std::vector<Neighbour> rows = {{row_of(source_.lines.peek()->text), 0}};
  while (rows.size() < most) {
    auto next = row_after(rows.back().distance, rows.back().row);
    if (!next || next->row.width() != rows[0].row.width()) break;
    if (rows.size() > 1 && next->distance != rows.size() * rows[1].distance) break;
    rows.push_back(std::move(*next));
  }
  return rows;
}

// The shape of the first waiting line, if it is a whole grid with no rows marked.
std::optional<Size> BlockReader::flat_size(const Row& first) {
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

bool BlockReader::is_whole_item() {
  constexpr std::size_t kMostRows = 128;
  if (source_.dialect.has_punctuation()) return false;
  const auto grid = grid_of(rows_ahead(kMostRows));
  return grid && grid->cells.area() > 2 && source_.dialect.is_whole(grid->cells.cells());
}

int BlockReader::stacked_height(const Row& first) {
  if (source_.dialect.has_punctuation() || first.width() > static_cast<int>(kRowsOfAStack))
    return 0;
  const std::vector<Neighbour> rows = rows_ahead(kRowsOfAStack);
  const auto grid = rows.size() == kRowsOfAStack ? grid_of(rows) : std::nullopt;
  return grid ? source_.dialect.stacked_height(*grid) : 0;
}

// The distance from one row to the next: more than 1 if the rows each stand alone.
std::size_t BlockReader::spacing(const Row& first) {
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

void BlockReader::read_rows(Item& item, std::optional<Size> size, int most_rows) {
  Row row = row_of(source_.lines.peek()->text);
  const std::size_t step = most_rows == 1 ? 1 : spacing(row);
  item.layout = step == 1 ? Layout::block : Layout::double_spaced;
  std::vector<BlockRow> rows;
  for (std::int64_t cells = 0;;) {
    std::optional<Neighbour> next;
    const Line* below = source_.lines.peek(std::ssize(rows) + 1 < most_rows ? step : 0);
    if (std::ssize(rows) + 1 < most_rows && below != nullptr &&
        !is_blank(below->text, source_.dialect)) {
      next = row_after(0, row);
    }
    const Line& line = *source_.lines.peek();
    cells += std::max(row.width(), kMaxGridCells / kMaxGridRows);
    item.text += line.text;
    rows.push_back({std::move(row), line.text, line.number});
    source_.lines.pop();
    if (cells > kMaxGridCells || item.text.size() > kMaxItemBytes) {
      throw LimitError(
          formatted("the {0} passes the limit of {1} cells or {2} rows; if each line is "
                    "a {0} of its own, give their shape with --size",
                    source_.dialect.noun(), kMaxGridCells, kMaxGridRows));
    }
    if (!next || next->distance != step) break;
    for (std::size_t blank = 1; blank < step; ++blank) source_.lines.pop();
    item.text.append(step, '\n');
    row = std::move(next->row);
  }
  run_.next_line = rows.back().line + static_cast<std::int64_t>(step);
  item.grid = build_block(rows, size, source_.dialect);
}

bool BlockReader::continues_run(const Item& item, const Row& first) const {
  if (item.line != run_.next_line || !item.text.empty()) return false;
  if (!run_.flat_size) return first.width() == run_.width;
  // A line that is nearly as long is a flat grid with a lost or a doubled cell.
  constexpr int kMostSlips = 2;
  return std::abs(first.width() - run_.flat_size->rows * run_.flat_size->columns) <= kMostSlips;
}

void BlockReader::read(Item& item) {
  // The header stays in force while the rows are read, and goes even if they fail.
  struct Forget {
    std::optional<Size>& header;
    ~Forget() { header.reset(); }
  } const forget{header_};

  const std::optional<Size> size = header_ ? header_ : source_.options.size;
  const Row first = row_of(source_.lines.peek()->text);
  if (size) {
    // A line that is too long for a row is a flat grid, perhaps with a fault.
    const bool too_long =
        first.width() >= 2 * size->columns || (run_.flat_size && first.width() > size->columns);
    run_ = {.flat_size = size->rows > 1 && too_long ? size : std::nullopt};
  } else if (!continues_run(item, first)) {
    run_ = {};
    run_.flat_size = flat_size(first);
    if (!run_.flat_size) run_.stacked_height = stacked_height(first);
  }
  run_.width = first.width();

  if (const std::optional<Size> flat = run_.flat_size) {
    if (!size) {
      source_.note(item.line, formatted("a line of {} cells is read as {} rows of {}",
                                        flat->rows * flat->columns, flat->rows, flat->columns));
    }
    read_rows(item, Size{1, flat->rows * flat->columns}, 1);
    item.grid.cells.reshape(*flat);
    item.layout = Layout::flat;
    return;
  }
  const int stacked = run_.stacked_height;
  if (stacked > 0) return read_rows(item, Size{stacked, first.width()}, stacked);
  read_rows(item, size, size ? size->rows : INT_MAX);
  run_ = {};
}

}  // namespace quadrille

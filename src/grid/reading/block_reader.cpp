#include "grid/reading/block_reader.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/limits.hpp"
#include "grid/reading/block.hpp"
#include "grid/reading/headings.hpp"

namespace quadrille {

bool BlockReader::take_heading(Item& item) {
  const Line& line = *source_.lines.peek();
  if (header_) return false;
  const Row row(line.text, source_.dialect);
  const bool all_rows =
      source_.options.format != InputFormat::detect && source_.dialect.has_words();
  if (all_rows) return false;
  try {
    header_ = size_header(source_);
  } catch (const InputError&) {
    if (source_.lines.peek() != nullptr) source_.lines.pop();
    throw;
  }
  if (!header_) {
    if (!is_first_line_title(source_, row)) return false;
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

void BlockReader::read_rows(Item& item, Row row, std::optional<Size> size, int most_rows) {
  const std::size_t step = most_rows == 1 ? 1 : survey().spacing(row);
  item.layout = step == 1 ? Layout::block : Layout::double_spaced;
  std::vector<BlockRow> rows;
  for (std::int64_t cells = 0;;) {
    std::optional<BlockSurvey::Neighbour> next;
    const Line* below = source_.lines.peek(std::ssize(rows) + 1 < most_rows ? step : 0);
    if (std::ssize(rows) + 1 < most_rows && below != nullptr &&
        !is_blank(below->text, source_.dialect)) {
      next = survey().row_after(0, row);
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

// Under --size Nx1 a line with no separator is either one cell or a whole grid.
Row BlockReader::first_row() {
  const std::string& text = source_.lines.peek()->text;
  const std::optional<Size> size = source_.options.size;
  if (!header_ && size && size->columns == 1 && source_.options.format != InputFormat::csv &&
      (run_.flat_size || survey().are_flat_columns(size->rows))) {
    return {text, source_.dialect};
  }
  return survey().row_of(text);
}

void BlockReader::read(Item& item) {
  // The header stays in force while the rows are read, and goes even if they fail.
  struct Forget {
    std::optional<Size>& header;
    ~Forget() { header.reset(); }
  } const forget{header_};

  const std::optional<Size> size = given_size();
  const Row first = first_row();
  if (size) {
    // A line that is too long for a row is a flat grid, perhaps with a fault.
    const bool too_long =
        first.width() >= 2 * size->columns || (run_.flat_size && first.width() > size->columns);
    run_ = {.flat_size = size->rows > 1 && too_long ? size : std::nullopt};
  } else if (!continues_run(item, first)) {
    run_ = {};
    run_.flat_size = survey().flat_size(first);
    if (!run_.flat_size) run_.stacked_height = survey().stacked_height(first);
  }
  run_.width = first.width();

  if (const std::optional<Size> flat = run_.flat_size) {
    if (!size) {
      source_.note(item.line, formatted("a line of {} cells is read as {} rows of {}",
                                        flat->rows * flat->columns, flat->rows, flat->columns));
    }
    read_rows(item, first, Size{1, flat->rows * flat->columns}, 1);
    item.grid.cells.reshape(*flat);
    item.layout = Layout::flat;
    return;
  }
  const int stacked = run_.stacked_height;
  if (stacked > 0) return read_rows(item, first, Size{stacked, first.width()}, stacked);
  read_rows(item, first, size, size ? size->rows : INT_MAX);
  run_ = {};
}

}  // namespace quadrille

#include "grid/reading/block.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/reading/drawn_figure.hpp"
#include "grid/reading/lines.hpp"
#include "grid/reading/one_line.hpp"

namespace quadrille {
namespace {

int commonest_width(const std::vector<BlockRow>& rows) {
  std::map<int, int> votes;
  int best = rows.front().row.width();
  for (const BlockRow& each : rows) {
    if (++votes[each.row.width()] > votes[best]) best = each.row.width();
  }
  return best;
}

bool may_have_lost_zeros(const std::vector<BlockRow>& rows) {
  return std::ranges::all_of(rows, [](const BlockRow& each) {
    const std::string digits = each.row.words();
    return is_digits(digits) && (digits == "0" || !digits.starts_with('0'));
  });
}

void require_width(const std::vector<BlockRow>& rows, std::optional<Size> size) {
  const int width = size ? size->columns : commonest_width(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i].row;
    if (row.width() != width) {
      std::string message =
          formatted("row {} has {}, but {} {}; make all rows the same length", i + 1,
                    plural(row.width(), "cell"), size ? "the size says" : "other rows have", width);
      if (row.width() < width && may_have_lost_zeros(rows)) {
        message += formatted(" ({})", kDroppedZerosCure);
      }
      throw LineError(rows[i].line, message);
    }
    if (row.separator() != 0 && row.indent() != rows.front().row.indent()) {
      throw LineError(rows[i].line, formatted("row {} starts in another column than row 1; give "
                                              "every cell a symbol, such as '.'",
                                              i + 1));
    }
  }
}

// In a drawn level a space is a cell, and taking it for a separator would merge different levels.
void refuse_spaces_as_cells(const std::vector<BlockRow>& rows) {
  const auto is_run_of_marks = [](std::string_view cell) {
    return cell.size() > 1 && std::ranges::all_of(cell, [](char c) {
             return std::ispunct(static_cast<unsigned char>(c)) != 0;
           });
  };
  const bool some_unspaced = std::ranges::any_of(rows, [](const BlockRow& each) {
    return each.row.separator() != ' ' && each.row.separator() != '\t';
  });
  for (const BlockRow& each : rows) {
    if (each.row.separator() != ' ') continue;
    if (some_unspaced || std::ranges::any_of(each.row.fields(), is_run_of_marks)) {
      throw LineError(each.line,
                      "spaces here may part the cells or be cells; write '.' for an empty cell, or "
                      "part all cells with commas");
    }
  }
}

template <class Action>
void blaming_line(const BlockRow& row, Action action) {
  try {
    action();
  } catch (const InputError& error) {
    throw LineError(row.line, error.what());
  }
}

}  // namespace

SymbolGrid build_block(const std::vector<BlockRow>& rows, std::optional<Size> size,
                       const Dialect& dialect) {
  if (dialect.has_gaps()) {
    std::vector<std::string_view> lines;
    for (const BlockRow& each : rows) lines.push_back(each.text);
    return read_drawn_figure(lines);
  }
  for (const BlockRow& each : rows) {
    blaming_line(each, [&] { refuse_rounded_number(trimmed(each.text, " \t,;\"")); });
  }
  if (dialect.has_words()) refuse_spaces_as_cells(rows);
  require_width(rows, size);
  if (size && std::ssize(rows) != size->rows) {
    throw LineError(rows.front().line,
                    formatted("the {} has {}, but the size says {}; make them agree",
                              dialect.noun(), plural(std::ssize(rows), "row"), size->rows));
  }

  GridBuilder builder;
  for (const BlockRow& each : rows) {
    blaming_line(each, [&] { each.row.add_to(builder); });
    builder.end_row();
  }
  SymbolGrid grid = builder.finish();
  if (const int bad = first_bad_cell(grid, dialect); bad >= 0) {
    throw LineError(rows[grid.cells.position(bad).row].line, *dialect.complaint(grid, bad));
  }
  return grid;
}

}  // namespace quadrille

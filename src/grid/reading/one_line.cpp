#include "grid/reading/one_line.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/fields.hpp"
#include "grid/reading/drawn_figure.hpp"
#include "grid/reading/row.hpp"
#include "grid/reading/titles.hpp"
#include "quadrille/error.hpp"

namespace quadrille {
namespace {

// Takes off the empty cells and the quotes that a spreadsheet puts around a lone cell.
std::string lone_cell(std::string_view line) {
  const std::string_view inside = trimmed(line, " \t,;");
  if (!inside.starts_with('"'))
    return std::string(has(inside, ',') ? trimmed(line, "\t;") : inside);
  FieldScanner scanner(inside, ",/");
  const std::string_view cell = scanner.next();
  return std::string(scanner.done() ? cell : line);
}

bool is_date(std::string_view text) {
  const auto parts = split(text, '/');
  if (parts.size() != 3 || !std::ranges::all_of(parts, is_digits)) return false;
  const auto is_year = [](std::string_view part) { return part.size() == 4 && part[0] == '2'; };
  const auto is_day = [](std::string_view part) {
    return part.size() <= 2 && whole_number(part) <= 31U;
  };
  return is_day(parts[1]) &&
         ((is_year(parts[0]) && is_day(parts[2])) || (is_day(parts[0]) && is_year(parts[2])));
}

// A sentence has a word beside a space that is not just padding around a slash or a comma.
bool is_sentence(std::string_view line) {
  if (line.starts_with("//") || has(line, "://")) return true;
  return std::ranges::any_of(split(line, '/'), [](std::string_view part) {
    return std::ranges::any_of(split(part, ','), [](std::string_view cell) {
      return has_word(cell) && has(trimmed(cell), ' ');
    });
  });
}

// Quoted cells may hold anything, so a line that is just as it would be printed needs no guess.
std::optional<SymbolGrid> read_as_printed(std::string_view line) {
  try {
    SymbolGrid grid = parse_row_form(line);
    if (to_row_form(grid) != line) return std::nullopt;
    return grid;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool read_as_code(std::string_view text, const Dialect& dialect, Item& item) {
  std::optional<SymbolGrid> grid = dialect.read_code(text, "");
  if (!grid) return false;
  item.grid = std::move(*grid);
  item.layout = Layout::code;
  return true;
}

SymbolGrid read_rows(std::string_view text, const Dialect& dialect) {
  if (dialect.has_gaps() && !has(text, ',') && !is_sentence(text)) {
    auto rows = split(text, '/');
    if (trimmed(rows.back()).empty()) rows.pop_back();
    if (has(text, " / ")) std::ranges::for_each(rows, [](auto& row) { row = trimmed(row); });
    if (has(trimmed(text), ' ')) return read_drawn_figure(rows);
  }
  SymbolGrid grid = parse_row_form(text);
  if (const int bad = first_bad_cell(grid, dialect); bad >= 0) {
    throw InputError(*dialect.complaint(grid, bad));
  }
  if (!dialect.has_words() && is_sentence(text)) throw InputError("the line is a sentence");
  return grid;
}

std::optional<SymbolGrid> read_field(std::string_view field, const Dialect& dialect) {
  // Anything smaller is more likely a fraction or a date in a title.
  constexpr int kLeastCells = 6;
  if (auto code = dialect.read_code(field, "")) return code;
  if (!has(field, '/') || is_date(field)) return std::nullopt;
  try {
    SymbolGrid grid = read_rows(field, dialect);
    const bool short_date = grid.cells.size() == Size{3, 2} && is_digit(field[0]) &&
                            !dialect.is_whole(grid.cells.cells());
    const bool two_words = grid.cells.rows() == 2 && has_word(field) && dialect.has_words() &&
                           !has_any(field, ".#0123456789");
    if (grid.cells.area() >= kLeastCells && !short_date && !two_words) return grid;
  } catch (const InputError&) {
    if (looks_like_cells(field)) throw;
  }
  return std::nullopt;
}

// "Monday: 001/011". After a colon a faulty grid is an error, unless it reads well as a remark.
bool read_after_colon(std::string_view line, const Dialect& dialect, Item& item) {
  const std::size_t colon = line.rfind(": ");
  if (colon == std::string_view::npos || has(line, '"')) return false;
  const std::string_view text = trimmed(line.substr(colon + 1));
  if (has_any(text, " \t:") || is_date(text)) return false;
  const auto parts = split(text, '/');
  if (parts.size() == 1) {
    const auto size = is_digits(text) && looks_like_cells(text)
                          ? dialect.flat_size(static_cast<int>(text.size()))
                          : std::nullopt;
    if (!size) return false;
    item.grid = parse_row_form(text);
    item.grid.cells.reshape(*size);
  } else {
    const bool uneven = parts.size() == 2 && parts[0].size() != parts[1].size();
    const bool fraction = parts.size() == 2 && parts[0].size() <= 2 && is_digits(parts[0]) &&
                          (uneven || parts[0].size() == 1 || !dialect.has_words());
    if (fraction || (uneven && has_word(parts[0]) && !has(text, ','))) return false;
    const bool may_be_date = parts.size() == 3 && std::ranges::all_of(parts, [](auto part) {
                               return is_digits(part) && part.size() <= 2;
                             });
    if (may_be_date && !dialect.has_words()) return false;
    item.grid = read_rows(text, dialect);
  }
  item.name = trimmed(line.substr(0, colon));
  return true;
}

// A grid among other fields, such as a line of a table with no header.
bool read_labelled(std::string_view line, const Dialect& dialect, Item& item) {
  if (read_after_colon(line, dialect, item)) return true;
  char separator = table_separator(line);
  if (separator == ',' && has(line, ": ")) separator = 0;
  // Where cells can be words, such commas more likely belong to a ragged row form.
  if (separator == ',' && !has(line, '"') && (dialect.has_words() || !has_word(line))) return false;
  if (separator == 0) separator = ' ';

  std::optional<SymbolGrid> found;
  std::string label;
  for (FieldScanner scanner(trimmed(line), {&separator, 1}); !scanner.done();) {
    const std::string_view field = scanner.next();
    if (auto grid = read_field(field, dialect)) {
      if (found) throw InputError("the line holds two grids; name the column with --field");
      found = std::move(grid);
    } else if (field.starts_with('/') || field.ends_with('/')) {
      return false;
    } else if (!field.empty()) {
      label.append(label.empty() ? "" : " ").append(field);
    }
  }
  if (!found) return false;
  item.grid = std::move(*found);
  item.name = trimmed(label, ": ");
  return true;
}

}  // namespace

int first_bad_cell(const SymbolGrid& grid, const Dialect& dialect) {
  for (int i = 0; i < grid.cells.area(); ++i) {
    if (!grid.cells[i].is_number() && dialect.complaint(grid, i)) return i;
  }
  return -1;
}

bool read_one_line(std::string_view line, const Dialect& dialect, Item& item) {
  if (!has_any(line, "/:=[#")) {
    // Rows of numbers are most lines, so they are not shown to every format.
    const bool has_letter = std::ranges::any_of(line, [](char c) { return c >= 'A'; });
    return has_letter && read_as_code(trimmed(line), dialect, item);
  }
  if (auto grid = dialect.has_words() && has(line, '"') ? read_as_printed(line) : std::nullopt) {
    item.grid = std::move(*grid);
    item.layout = Layout::row_form;
    return true;
  }
  const std::string text = lone_cell(line);
  if (read_as_code(text, dialect, item)) return true;
  item.layout = Layout::row_form;
  if (!has(text, '/')) return has(text, ':') && read_labelled(line, dialect, item);
  if (is_date(text)) return false;
  // A tab or a colon parts a label from its grid, and would otherwise be read as a cell.
  if ((has(text, '\t') || has(text, ": ")) && read_labelled(line, dialect, item)) return true;
  try {
    const bool keeps_indent = dialect.has_gaps() && trimmed(line) == text;
    item.grid = read_rows(keeps_indent ? line : text, dialect);
    return true;
  } catch (const InputError&) {
    if (read_labelled(line, dialect, item)) return true;
    if (is_sentence(text)) return false;
    refuse_failed_cell(text);
    throw;
  }
}

void read_code_line(std::string_view line, std::string_view format, const Dialect& dialect,
                    Item& item) {
  const std::string text = lone_cell(line);
  std::optional<SymbolGrid> found = dialect.read_code(text, format);
  std::string label;
  for (FieldScanner scanner(found ? std::string_view() : text, " \t,;"); !scanner.done();) {
    const std::string_view field = scanner.next();
    if (field.empty()) continue;
    auto grid = is_digits(field) ? std::nullopt : dialect.read_code(field, format);
    if (grid && found) throw InputError("the line holds two grids; give each its own line");
    if (grid) {
      found = std::move(grid);
    } else {
      label.append(field) += ' ';
    }
  }
  if (!found) {
    throw InputError(formatted("{} is not in the format that --from names", excerpt(line)));
  }
  item.grid = std::move(*found);
  item.layout = Layout::code;
  item.name = trimmed(label, ": ");
}

bool is_one_line_item(std::string_view line, const Dialect& dialect) {
  try {
    Item item;
    return read_one_line(line, dialect, item);
  } catch (const InputError&) {
    return true;
  } catch (const LimitError&) {
    return true;
  }
}

}  // namespace quadrille

#include "grid/reading/table_reader.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/fields.hpp"
#include "grid/limits.hpp"
#include "grid/reading/field_names.hpp"
#include "grid/reading/row.hpp"
#include "grid/reading/titles.hpp"

namespace quadrille {
namespace {

bool looks_like_grid(std::string_view cell) {
  constexpr std::ptrdiff_t kLeastFlatCells = 12;
  return (cell.size() > 2 && has_any(cell, "/[")) || cell.starts_with('"') || has(cell, "E+") ||
         std::ranges::count_if(cell, is_digit) >= kLeastFlatCells;
}

bool is_column_name(std::string_view cell) {
  return cell.empty() || (has_word(cell) && !looks_like_grid(cell)) || cell == "#";
}

}  // namespace

std::vector<std::string> TableReader::fields_of(std::string_view record) const {
  std::vector<std::string> fields;
  for (FieldScanner scanner(record, {&separator_, 1}); !scanner.done();) {
    fields.emplace_back(scanner.next());
  }
  return fields;
}

// Looks in that column, or in any if it is -1.
bool TableReader::next_line_holds_grid(std::size_t width, int column) {
  const Line* next = source_.lines.peek(1);
  if (next != nullptr && is_blank(next->text, source_.dialect)) next = source_.lines.peek(2);
  if (next == nullptr) return false;
  const auto cells = fields_of(next->text);
  const auto holds_grid = [&size = source_.options.size](const std::string& cell) {
    return looks_like_grid(cell) || (size && std::ssize(cell) == size->rows * size->columns);
  };
  if (column >= 0) return std::ssize(cells) > column && holds_grid(cells[column]);
  return cells.size() == width && std::ranges::any_of(cells, looks_like_grid);
}

bool TableReader::is_like_next_line(std::string_view cell) {
  const Line* next = source_.lines.peek(1);
  if (next == nullptr) return true;
  const auto cells = fields_of(next->text);
  return std::ssize(cells) > column_ && cells[column_].size() == cell.size() &&
         has_word(cells[column_]);
}

bool TableReader::start() {
  const Line& line = *source_.lines.peek();
  const std::string& field = source_.options.field;
  if (field.empty() && !has_word(line.text)) return false;
  separator_ = table_separator(line.text);
  if (separator_ == 0) separator_ = '\n';
  const auto names = fields_of(line.text);
  bool has_header = true;

  if (field.empty()) {
    if (!std::ranges::all_of(names, is_column_name)) return false;
    const auto named = std::ranges::count_if(names, [](const auto& name) { return !name.empty(); });
    const int known = find_field(names, kGridFields);
    const bool has_names = find_field(names, kNameFields) >= 0;
    // A lone "Puzzle" may as well be the title of a block, so it makes no table.
    if (known >= 0 && named > 1 && (has_names || next_line_holds_grid(names.size(), known))) {
      column_ = known;
    } else if (named > 1 && next_line_holds_grid(names.size(), -1)) {
      const std::string header = excerpt(line.text);
      while (source_.lines.peek() != nullptr) source_.lines.pop();
      throw InputError(
          formatted("this is a table with the columns {}; name the one that holds the "
                    "{}s with --field",
                    header, source_.dialect.noun()));
    }
  } else if ((column_ = find_field(names, std::array{field})) < 0) {
    const std::uint64_t number = whole_number(field).value_or(0);
    if (number == 0 || number > names.size()) return false;
    column_ = static_cast<int>(number - 1);
    has_header = std::ranges::all_of(names, is_column_name) && !is_like_next_line(names[column_]);
  }
  if (!active()) return false;

  width_ = names.size();
  if (has_header) {
    name_column_ = find_field(names, kNameFields);
    header_ = std::make_shared<const std::string>(line.text);
    source_.lines.pop();
  }
  return true;
}

// A quoted cell may hold line ends.
void TableReader::take_record(std::string& record) {
  bool quoted = false;
  while (const Line* line = source_.lines.peek()) {
    const std::string_view text = line->text;
    for (std::size_t at = 0; (at = text.find('"', at)) != std::string_view::npos; ++at) {
      quoted = !quoted && (at == 0 || text[at - 1] == '"' || text[at - 1] == separator_);
    }
    record += text;
    source_.lines.pop();
    if (!quoted) return;
    record += '\n';
    if (record.size() > kMaxItemBytes) break;
  }
  throw InputError("a quoted cell is not closed; add its closing quote");
}

bool TableReader::next(Item& item) {
  const Line* line = source_.lines.peek();
  for (; line != nullptr; line = source_.lines.peek()) {
    const bool repeats_header = header_ && line->text == *header_;
    if (!repeats_header && !is_blank(line->text, source_.dialect)) break;
    source_.lines.pop();
  }
  if (line == nullptr) return false;

  item.layout = Layout::record;
  item.line = line->number;
  item.table_header = header_;
  item.text.clear();
  take_record(item.text);
  auto cells = fields_of(item.text);
  if (header_ && cells.size() > 1 && std::ranges::all_of(cells, is_column_name) &&
      find_field(cells, std::array{fields_of(*header_)[column_]}) >= 0) {
    throw InputError(
        "this header differs from the table's first; give each table a file of its own");
  }
  while (cells.size() > width_ && cells.back().empty()) cells.pop_back();
  if (cells.size() > width_) {
    throw InputError(
        formatted("the row has {} columns, but the table has {}; put quotes around a "
                  "cell that holds {}",
                  cells.size(), width_, excerpt({&separator_, 1})));
  }
  cells.resize(width_);
  item.name = name_column_ < 0 ? "" : cells[name_column_];
  if (cells[column_].empty()) {
    throw InputError(formatted("column {} of the row is empty; put a {} there or remove the row",
                               column_ + 1, source_.dialect.noun()));
  }
  source_.read_embedded(cells[column_], item.line, item.grid);
  return true;
}

}  // namespace quadrille

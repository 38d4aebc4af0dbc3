#include "grid/reading/array_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/grid_builder.hpp"
#include "grid/reading/arc_tasks.hpp"
#include "grid/reading/field_names.hpp"
#include "grid/reading/row.hpp"

namespace quadrille {
namespace {

bool opens_array(std::string_view text) {
  const std::string_view inside = trimmed(text.substr(1));
  if (inside.empty()) return text[0] != '(';
  if (text[0] == '(') return inside[0] == '(' || (inside[0] == '[' && !has(inside, "[["));
  return has("[{(", inside[0]) || !opening_quote(inside).empty();
}

}  // namespace

std::size_t find_array(std::string_view line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    quoted = quoted != (c == '"');
    if (quoted || (c != '[' && c != '{' && c != '(')) continue;
    const bool stands_apart = at == 0 || has(" \t=():]}", line[at - 1]) || c == '{';
    const bool is_call = c == '(' && line.substr(at + 1).starts_with('[');
    if (stands_apart && !is_call && opens_array(line.substr(at))) return at;
  }
  return std::string_view::npos;
}

void ArrayReader::start(std::size_t column) {
  scanner_.start(column);
  state_ = State::started;
}

bool ArrayReader::next(Item& item) {
  while (found_.empty() && state_ != State::idle) {
    scan_more();
    item.line = line_;
    const Value& scanned = scanner_.value();
    if (state_ == State::inside_tasks) {
      collect_task(scanned.tokens[0].next, scanned.text(0));
    } else if (!scanned.tokens.empty()) {
      collect(0, "");
    }
    several_in_value_ = found_.size() > 1;
  }
  if (found_.empty()) return false;

  const Found found = std::move(found_.front());
  found_.pop_front();
  item.layout = Layout::array;
  item.line = line_;
  if (!found.name.empty()) item.name = found.name;
  if (found.pair) {
    build_pair(found, item);
    return true;
  }
  build(found.token, item.grid);
  const Value& value = scanner_.value();
  if (several_in_value_ || value.tokens[0].is_scalar()) {
    item.text += to_row_form(item.grid);
  } else {
    item.text += value.written;
  }
  return true;
}

void ArrayReader::scan_more() {
  try {
    if (state_ == State::started) return scan_outermost();
    const bool closed = scanner_.close();
    scanner_.restart();
    line_ = scanner_.line();
    if (!closed)
      return state_ == State::inside_tasks ? scanner_.scan_key_and_value() : scanner_.scan();
    state_ = State::idle;
    scanner_.finish();
  } catch (...) {
    state_ = State::idle;
    scanner_.recover();
    throw;
  }
}

// The first element shows whether the outermost list is one grid or a list of grids.
void ArrayReader::scan_outermost() {
  line_ = scanner_.line();
  if (scanner_.look() == '{') {
    scanner_.open();
    if (scan_first_member()) return;
  } else {
    scanner_.open();
    if (!scanner_.close()) {
      const std::int64_t first_line = scanner_.line();
      scanner_.scan();
      if (is_whole_grid(1)) {
        scanner_.drop_opening();
        line_ = first_line;
        state_ = State::inside_list;
        return;
      }
      scanner_.scan_to_close();
    }
  }
  state_ = State::idle;
  scanner_.finish();
}

// Returns true if the braces hold tasks by their ids, which are then scanned one at a time.
// Otherwise scans to the closing brace.
bool ArrayReader::scan_first_member() {
  if (scanner_.close()) return false;
  scanner_.scan_member();
  const Value& value = scanner_.value();
  if (reads_tasks() && value.tokens[0].kind == Token::Kind::object &&
      is_task(value, value.tokens[1].next)) {
    scanner_.drop_opening();
    state_ = State::inside_tasks;
    return true;
  }
  scanner_.scan_to_close();
  return false;
}

bool ArrayReader::is_whole_grid(std::uint32_t token) const {
  const Value& value = scanner_.value();
  const Token& whole = value.tokens[token];
  const auto& size = source_.options.size;
  const auto is_flat = [&](std::size_t length) {
    return size && size->rows > 1 && std::cmp_equal(length, size->rows * size->columns);
  };
  if (whole.kind == Token::Kind::object) return true;
  if (whole.is_scalar()) {
    const std::string_view text = value.text(token);
    return whole.kind == Token::Kind::quoted &&
           ((text.size() > 1 && has_any(text, "/\n")) || is_flat(text.size()) ||
            (!source_.dialect.has_punctuation() && has(text, ':')));
  }
  const auto elements = value.children(token);
  if (elements.empty()) return false;
  if (!value.tokens[elements[0]].is_scalar() || is_flat(elements.size())) return true;
  if (value.tokens[elements[0]].kind != Token::Kind::quoted) return false;

  // A list of strings is a row of cells, unless the strings can only be rows.
  const std::size_t length = value.text(elements[0]).size();
  if (size)
    return size->columns > 1 && std::cmp_equal(length, size->columns) &&
           std::cmp_equal(elements.size(), size->rows) && !source_.dialect.has_words();
  const auto same_length = [&](auto element) { return value.text(element).size() == length; };
  const auto is_cell = [&](auto element) { return simple_symbol(value.text(element)).has_value(); };
  return !source_.dialect.has_words() && std::ranges::all_of(elements, same_length) &&
         (!std::ranges::all_of(elements, is_cell) ||
          (length > 3 && is_digits(value.text(token + 1))));
}

void ArrayReader::collect(std::uint32_t token, const std::string& name) {
  const Value& value = scanner_.value();
  const Token& whole = value.tokens[token];
  if (whole.kind == Token::Kind::object) return collect_from_object(token);
  if (!whole.is_scalar() && whole.next > token + 1 && is_whole_grid(token + 1)) {
    for (const std::uint32_t element : value.children(token)) collect(element, name);
  } else {
    found_.push_back({token, name});
  }
}

void ArrayReader::collect_from_object(std::uint32_t token) {
  const Value& value = scanner_.value();
  const auto members = value.children(token);
  std::vector<std::string_view> keys;
  for (std::size_t i = 0; i < members.size(); i += 2) keys.push_back(value.text(members[i]));

  const std::string& field = source_.options.field;
  const std::string several = formatted("{}s", source_.dialect.noun());
  int grid = find_field(keys, kGridFields);
  if (grid < 0) grid = find_field(keys, std::array<std::string_view, 2>{several, "puzzles"});
  if (!field.empty()) grid = find_field(keys, std::array{field});
  if (grid < 0 && collect_pairs(token)) return;
  if (grid < 0) {
    constexpr std::size_t kKeysShown = 8;
    std::vector<std::string> shown;
    for (std::size_t i = 0; i < std::min(keys.size(), kKeysShown); ++i)
      shown.push_back(excerpt(keys[i]));
    throw InputError(
        formatted("the object has no key {}; it has {}, so name the right one with --field",
                  field.empty() ? "'grid' or 'board'" : excerpt(field), listed(shown, "and")));
  }
  const int name = find_field(keys, kNameFields);
  const std::uint32_t label = name < 0 ? token : members[2 * name + 1];
  const bool named =
      value.tokens[label].kind == Token::Kind::quoted || is_digits(value.text(label));
  collect(members[2 * grid + 1], named ? std::string(value.text(label)) : "");
}

void ArrayReader::build(std::uint32_t token, SymbolGrid& grid) {
  const Value& value = scanner_.value();
  if (value.tokens[token].kind == Token::Kind::quoted) {
    return source_.read_embedded(value.text(token), line_, grid);
  }
  if (value.tokens[token].is_scalar()) {
    throw InputError(formatted("{} is not a {}; give a list of rows, or a string",
                               excerpt(value.text(token)), source_.dialect.noun()));
  }

  GridBuilder builder;
  std::string storage;
  const auto add_cells = [&](std::uint32_t row) {
    for (std::uint32_t cell = row + 1; cell < value.tokens[row].next; ++cell) {
      if (!value.tokens[cell].is_scalar()) {
        throw InputError("a list stands where a cell should; a grid is a list of rows of cells");
      }
      builder.add_cell(source_.dialect.plain_spelling(value.text(cell), storage));
    }
  };
  const auto rows = value.children(token);
  const auto& size = source_.options.size;
  const bool flat =
      !rows.empty() && (value.tokens[rows[0]].kind == Token::Kind::bare ||
                        (size && size->columns > 1 && value.tokens[rows[0]].is_scalar() &&
                         std::cmp_equal(rows.size(), size->rows * size->columns)));
  if (flat) {
    add_cells(token);
    builder.end_row();
    grid = builder.finish();
    if (const auto shape = source_.dialect.flat_size(grid.cells.area()); shape && !size) {
      grid.cells.reshape(*shape);
    }
    return;
  }
  for (const std::uint32_t row : rows) {
    const std::string_view text = value.text(row);
    if (!value.tokens[row].is_scalar()) {
      add_cells(row);
    } else if (!source_.dialect.has_punctuation() && has_any(text, " ,")) {
      Row(text, source_.dialect).add_to(builder);
    } else {
      builder.add_each_character(text);
    }
    builder.end_row();
  }
  grid = builder.finish();
}

}  // namespace quadrille

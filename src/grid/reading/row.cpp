#include "grid/reading/row.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grid/fields.hpp"

namespace quadrille {
namespace {

// "[1, 2, 3]," is a row as a programmer prints it.
std::string_view without_brackets(std::string_view line) {
  const std::string_view text = trimmed(line, " \t,");
  const bool bracketed = (text.starts_with('[') && text.ends_with(']')) ||
                         (text.starts_with('(') && text.ends_with(')')) ||
                         (text.starts_with('{') && text.ends_with('}'));
  if (!bracketed) return line;
  const std::string_view inside = text.substr(1, text.size() - 2);
  return has_any(inside, ", ") && !has_any(inside, "[]") ? inside : line;
}

int character_count(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

char separator_of(std::string_view line, const Dialect& dialect) {
  if (!dialect.has_punctuation() && has(line, '|')) return '|';
  const char separator = table_separator(line);
  const std::string_view inside = trimmed(line);
  if (separator == '\t' && !has(inside, '\t')) return has(inside, ' ') ? ' ' : '\t';
  return separator != 0 || !has(inside, ' ') ? separator : ' ';
}

}  // namespace

Row::Row(std::string_view line, const Dialect& dialect, bool whole_cells) : dialect_(&dialect) {
  line = without_brackets(line);
  separator_ = separator_of(line, dialect);
  const bool by_spaces = separator_ == ' ';
  const std::string_view separators = by_spaces ? " \t" : std::string_view(&separator_, 1);
  int empty_run = 0;
  for (FieldScanner scanner(by_spaces ? trimmed(line) : line, separators); !scanner.done();) {
    const std::string_view cell = trimmed(scanner.next());
    if (cell.empty()) {
      empty_run += by_spaces ? 0 : 1;
      continue;
    }
    (width_ == 0 ? indent_ : width_) += empty_run;
    if (width_ > 0) cells_.append(empty_run, '\n');
    cells_.append(cell) += '\n';
    empty_run = 0;
    ++width_;
  }
  if (width_ != 1) return;
  if (whole_cells) {
    separator_ = ',';
  } else {
    separator_ = 0;
    width_ = character_count(std::string_view(cells_).substr(0, cells_.size() - 1));
  }
}

std::vector<std::string_view> Row::fields() const {
  std::vector<std::string_view> fields = split(cells_, '\n');
  fields.pop_back();
  return fields;
}

std::string Row::words() const {
  std::string text;
  for (const std::string_view field : fields()) {
    if (!field.empty()) text.append(text.empty() ? "" : " ").append(field);
  }
  return text;
}

void Row::add_to(GridBuilder& builder) const {
  std::string storage;
  for (std::string_view rest = cells_; !rest.empty();) {
    const std::string_view cell = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(cell.size() + 1);
    if (separator_ == 0) {
      builder.add_each_character(cell);
    } else {
      builder.add_cell(dialect_->plain_spelling(cell, storage));
    }
  }
}

char table_separator(std::string_view line) {
  constexpr std::string_view kByRank = "\t;,";
  std::size_t best = kByRank.size();
  bool quoted = false;
  // A tab that only indents a line separates nothing, unless no other separator follows.
  for (const char c : trimmed(line)) {
    quoted = quoted != (c == '"');
    if (!quoted && (c == '\t' || c == ';' || c == ',')) best = std::min(best, kByRank.find(c));
  }
  if (best < kByRank.size()) return kByRank[best];
  return has(line, '\t') ? '\t' : '\0';
}

bool is_blank(std::string_view line, const Dialect& dialect) {
  line = trimmed(line, " \t,;");
  if (line.empty() || line.starts_with("```") || line == "sep=" || line == "\"sep=;\"") return true;
  if (line.starts_with("\"\"") && trimmed(line, " \t,;\"").empty() && !has(line, "\"\"\"")) {
    return true;
  }
  return !dialect.has_punctuation() && trimmed(line, " \t-=+|_:*~#").empty();
}

}  // namespace quadrille

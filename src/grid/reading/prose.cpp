#include "grid/reading/prose.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "grid/reading/array_reader.hpp"
#include "grid/reading/one_line.hpp"
#include "grid/reading/titles.hpp"

namespace quadrille {

bool is_contest_array(std::string_view text) {
  constexpr std::size_t kLongestFirstRow = 2048;
  if (!text.starts_with('{')) return false;
  const std::string_view inside = trimmed(text.substr(1, kLongestFirstRow));
  const std::size_t end = inside.find_first_of(",:}");
  return !opening_quote(inside).empty() && end != std::string_view::npos && inside[end] != ':';
}

bool opens_page_of_examples(Source& source) {
  constexpr std::size_t kLongestPreamble = 500;
  const std::string_view first = source.lines.peek()->text;
  if (!has_word(first) && !has_any(first, ")-")) return false;
  for (std::size_t ahead = 1; ahead < kLongestPreamble; ++ahead) {
    const Line* line = source.lines.peek(ahead);
    if (line == nullptr) break;
    const std::size_t column = find_array(line->text);
    if (column != std::string_view::npos && is_contest_array(line->text.substr(column)))
      return true;
  }
  return false;
}

bool is_item_among_prose(std::string_view line, const Dialect& dialect) {
  constexpr int kLeastCells = 6;
  try {
    Item item;
    if (!read_one_line(line, dialect, item) || item.grid.cells.area() < kLeastCells) return false;
    return !has_word(line) || !item.name.empty() || dialect.is_whole(item.grid.cells.cells()) ||
           item.layout == Layout::code;
  } catch (const InputError&) {
    return looks_like_cells(line);
  }
}

void skip_prose(Source& source) {
  constexpr int kLeastRow = 3;
  const Line line = *source.lines.peek();
  source.lines.pop();
  const std::string_view text = trimmed(line.text);
  if (text.starts_with('"') && text.ends_with("\"}")) {
    throw InputError("an array closes here that was not opened; add its '{'");
  }
  const bool is_label = text.ends_with(')') || text.ends_with('.');
  if (looks_like_cells(text) ||
      (!has_word(text) && !is_label && Row(text, source.dialect).width() >= kLeastRow)) {
    source.note(line.number, "lines like this one are skipped as text around the arrays");
  }
}

}  // namespace quadrille

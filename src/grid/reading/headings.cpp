#include "grid/reading/headings.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/reading/titles.hpp"

namespace quadrille {
namespace {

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
  Sides sides{text.substr(0, first), text.substr(last + 1), !sign.empty()};
  if (sign.empty() && (sides.rows == "0" || sides.columns == "0")) return std::nullopt;
  return sides;
}

// "3 2" over rows of two cells is a header only if the subject rules out its being a row.
bool is_header_of_two_columns(Source& source, std::size_t ahead, std::string_view rows) {
  constexpr int kMostRows = 16;
  int count = 0;
  while (count <= kMostRows) {
    const Line* line = source.lines.peek(ahead + 1 + count);
    if (line == nullptr || is_blank(line->text, source.dialect)) break;
    ++count;
  }
  return rows == std::to_string(count) && source.dialect.fits(2 * count) &&
         !source.dialect.fits(2 * count + 2);
}

std::optional<Sides> header_sides(Source& source, std::size_t ahead) {
  const Row row(source.lines.peek(ahead)->text, source.dialect);
  auto sides = sides_of(row);
  const std::size_t distance = sides ? source.next_filled(ahead) : 0;
  if (distance == 0) return std::nullopt;

  const std::string& below = source.lines.peek(distance)->text;
  const Row next(below, source.dialect);
  const bool is_one_number =
      sides->columns == "1" && sides->has_times_sign && is_digits(next.words());
  const bool as_wide = is_one_number || sides->columns == std::to_string(next.width());
  if (next.width() == row.width() && next.separator() == row.separator()) {
    const bool header =
        as_wide && (sides->has_times_sign ? !source.dialect.has_words()
                                          : is_header_of_two_columns(source, ahead, sides->rows));
    if (!header) return std::nullopt;
  } else if (!sides->has_times_sign && !as_wide) {
    if (source.dialect.has_punctuation() || source.is_other_layout(below) || has_word(below)) {
      return std::nullopt;
    }
  }
  return sides;
}

}  // namespace

bool is_size_header(Source& source, std::size_t ahead) {
  return header_sides(source, ahead).has_value();
}

std::optional<Size> size_header(Source& source) {
  const auto sides = header_sides(source, 0);
  return sides ? std::optional(checked_size(sides->rows, sides->columns)) : std::nullopt;
}

bool is_first_line_title(Source& source, const Row& row) {
  const Line& line = *source.lines.peek();
  const std::size_t distance = source.next_filled(0);
  std::optional<Row> next;
  if (distance > 0) next.emplace(source.lines.peek(distance)->text, source.dialect);
  const bool is_remark = source.options.format == InputFormat::detect && has(line.text, '/');
  if (!is_remark) {
    const std::optional<Size> size = source.options.size;
    const bool fits_size =
        size && row.separator() == 0 && next && next->width() == row.width() &&
        (row.width() == size->columns || row.width() == size->rows * size->columns);
    if (fits_size || !source.options.has_titles) return false;
    if (!is_title(row, next ? &*next : nullptr, distance == 1, source.dialect)) return false;
  }
  // Nothing that could be data goes without a word.
  const bool could_be_row = source.dialect.has_words() && distance == 1 && row.width() > 2 &&
                            next->width() == row.width();
  if (could_be_row || looks_like_cells(line.text)) {
    source.note(line.number,
                formatted("a line like this one is read as a title, not as part of a {}",
                          source.dialect.noun()));
  }
  return true;
}

}  // namespace quadrille

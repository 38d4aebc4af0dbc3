#include "grid/reading/source.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/reading/array_reader.hpp"
#include "grid/reading/grid_reader.hpp"
#include "grid/reading/one_line.hpp"
#include "grid/reading/row.hpp"
#include "grid/row_form.hpp"

namespace quadrille {

std::size_t Source::next_filled(std::size_t after) {
  constexpr std::size_t kWidestGap = 16;
  for (std::size_t ahead = after + 1; ahead <= after + kWidestGap; ++ahead) {
    const Line* line = lines.peek(ahead);
    if (line == nullptr) break;
    if (!is_blank(line->text, dialect)) return ahead;
  }
  return 0;
}

bool Source::is_other_layout(std::string_view line) const {
  return options.format == InputFormat::detect &&
         (find_array(line) != std::string_view::npos || is_one_line_item(line, dialect));
}

void Source::read_embedded(std::string_view text, std::int64_t line, SymbolGrid& grid) {
  if (read_plain_row_form(text, grid)) return;
  if (options.size && read_plain_cells(text, *options.size, grid)) return;
  // A spreadsheet's ways to keep digits as text: ="0054" and '0054.
  if (text.starts_with("=\"") || text.starts_with('\'')) text = trimmed(text, "=\"'");
  const auto length = static_cast<int>(text.size());
  if (is_digits(text) && !text.starts_with('0') &&
      (options.size ? length < options.size->rows * options.size->columns
                    : !dialect.fits(length))) {
    throw InputError(formatted("the cell has {}, which is no whole {}; {}", plural(length, "digit"),
                               dialect.noun(), kDroppedZerosCure));
  }
  try {
    grid = read_one_grid(text, dialect,
                         {.size = options.size,
                          .has_titles = false,
                          .on_note = [&](auto, const auto& guess) { note(line, guess); }});
  } catch (const LineError& error) {
    throw LineError(line, error.what());
  }
}

}  // namespace quadrille

#include "grid/reading/spreadsheet.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/fields.hpp"
#include "quadrille/error.hpp"

namespace quadrille {

std::string_view as_whole_number(std::string_view cell, std::string& storage) {
  constexpr std::uint64_t kLargestExponent = 3;
  if (cell.size() < 2) return cell;
  const std::size_t mark = std::min({cell.find("e+"), cell.find("E+"), cell.size()});
  const std::size_t point = std::min(cell.find('.'), mark);
  if (point == cell.size() || !is_digits(cell.substr(0, point))) return cell;
  const auto exponent = mark == cell.size() ? 0 : whole_number(cell.substr(mark + 2));
  if (!exponent || *exponent > kLargestExponent) return cell;
  const std::string decimals =
      std::string(cell.substr(0, mark).substr(std::min(point + 1, mark))) + "000";
  const auto shift = static_cast<std::size_t>(*exponent);
  if (decimals.find_first_not_of('0', shift) != std::string::npos) return cell;
  storage = std::string(cell.substr(0, point)) + decimals.substr(0, shift);
  return storage;
}

void refuse_failed_cell(std::string_view line) {
  for (FieldScanner scanner(line, ",;\t"); !scanner.done();) {
    const std::string_view cell = scanner.next();
    if (cell != "#N/A" && cell != "N/A" && cell != "n/a" && cell != "#DIV/0!") continue;
    throw InputError(formatted("a cell holds {}; put its value there", excerpt(cell)));
  }
}

void refuse_rounded_number(std::string_view text) {
  const std::size_t exponent = std::min(text.find("E+"), text.find("e+"));
  if (exponent == std::string_view::npos || !is_digits(text.substr(exponent + 2))) return;
  const bool mantissa = exponent == 1 || (exponent > 2 && has(".,", text[1]) &&
                                          is_digits(text.substr(2, exponent - 2)));
  if (!is_digit(text[0]) || !mantissa) return;
  throw InputError(
      formatted("{} is a row of digits that a spreadsheet rounded as a number; format "
                "those cells as text and enter them again",
                excerpt(text)));
}

}  // namespace quadrille

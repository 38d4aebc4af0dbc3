#include "grid/reading/item.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/limits.hpp"
#include "quadrille/error.hpp"

namespace quadrille {

Size parse_size(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const std::size_t at = text.find(times);
    if (at == std::string_view::npos) continue;
    const std::string_view rows = trimmed(text.substr(0, at));
    const std::string_view columns = trimmed(text.substr(at + times.size()));
    if (is_digits(rows) && is_digits(columns)) return checked_size(rows, columns);
  }
  throw InputError(formatted("{} is not a size; give rows and columns, like 7x8", excerpt(text)));
}

Size checked_size(std::string_view rows, std::string_view columns) {
  const auto side = [](std::string_view digits) {
    constexpr std::uint64_t kTooLong = kMaxGridCells + 1;
    return std::min(whole_number(digits).value_or(kTooLong), kTooLong);
  };
  const std::uint64_t area = side(rows) * side(columns);
  if (area == 0) throw InputError("a size of 0 holds no cells; give at least one row and column");
  if (area > kMaxGridCells) {
    throw LimitError(formatted("{} rows of {} are more than the limit of {} cells", excerpt(rows),
                               excerpt(columns), kMaxGridCells));
  }
  return {static_cast<int>(side(rows)), static_cast<int>(side(columns))};
}

}  // namespace quadrille

#include "dominosa/formats/board_dialect.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "dominosa/formats/format.hpp"
#include "dominosa/labels.hpp"
#include "grid/reading/grid_reader.hpp"

namespace quadrille::dominosa {
namespace {

std::map<Symbol, int> tally(std::span<const Symbol> cells) {
  std::map<Symbol, int> times;
  for (const Symbol cell : cells) ++times[cell];
  return times;
}

}  // namespace

Board Board::parse(std::string_view text, const DominoSet& set) {
  return Board(read_one_grid(text, BoardDialect(set)), set);
}

// Spreadsheets and NumPy write the number 12 as 12.0, 12. or 1.200e+01.
std::string_view BoardDialect::plain_spelling(std::string_view cell, std::string& storage) const {
  constexpr std::uint64_t kLargestExponent = 3;

  const std::size_t point = cell.find('.');
  if (point == std::string_view::npos || !is_digits(cell.substr(0, point))) return cell;
  const std::size_t mark = std::min({cell.find("e+"), cell.find("E+"), cell.size()});
  const auto exponent = mark == cell.size() ? 0 : whole_number(cell.substr(mark + 2));
  if (!exponent || *exponent > kLargestExponent) return cell;
  const std::string decimals = std::string(cell.substr(point + 1, mark - point - 1)) + "000";
  if (decimals.find_first_not_of('0', *exponent) != std::string::npos) return cell;
  storage = std::string(cell.substr(0, point)) + decimals.substr(0, *exponent);
  return storage;
}

std::optional<std::string> BoardDialect::complaint(const SymbolGrid& grid, int index) const {
  if (is_label(grid.cells[index]) || grid.cells[index] == kHoleSymbol) return std::nullopt;
  return not_a_label(grid, grid.cells.position(index));
}

bool BoardDialect::fits(int cell_count) const {
  if (!set_.named.empty()) return cell_count == 2 * std::ssize(set_.named) * set_.copies;
  return cell_count % set_.copies == 0 && full_set_size(cell_count / set_.copies);
}

std::optional<SymbolGrid> BoardDialect::read_code(std::string_view line) const {
  for (const Format& format : formats()) {
    if (format.read == nullptr) continue;
    if (auto grid = format.read(line)) return grid;
  }
  return std::nullopt;
}

std::optional<Size> BoardDialect::flat_size(int cell_count) const {
  return is_one_full_set() ? full_set_size(cell_count) : std::nullopt;
}

bool BoardDialect::is_whole(std::span<const Symbol> cells) const {
  std::map<Symbol, int> times = tally(cells);
  const int holes = times[kHoleSymbol];
  times.erase(kHoleSymbol);
  const auto size = flat_size(static_cast<int>(cells.size()) - holes);
  return size &&
         std::ranges::all_of(times, [&](const auto& each) { return each.second == size->columns; });
}

int BoardDialect::stacked_height(const SymbolGrid& rows) const {
  constexpr int kDoubleSixCells = 56;
  // Two more than a double-six has, so that a slip of the finger does not hide the stack.
  constexpr std::size_t kMostLabels = 9;
  const int width = rows.cells.columns();
  if (!is_one_full_set() || (width != 7 && width != 8)) return 0;
  const std::map<Symbol, int> times = tally(rows.cells.cells());
  return times.size() <= kMostLabels && !times.contains(kHoleSymbol) ? kDoubleSixCells / width : 0;
}

}  // namespace quadrille::dominosa

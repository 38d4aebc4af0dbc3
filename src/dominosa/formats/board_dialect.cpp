#include "dominosa/formats/board_dialect.hpp"

#include <algorithm>
#include <map>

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

std::optional<std::string> BoardDialect::complaint(const SymbolGrid& grid, int index) const {
  if (is_label(grid.cells[index]) || grid.cells[index] == kHoleSymbol) return std::nullopt;
  return not_a_label(grid, grid.cells.position(index));
}

bool BoardDialect::fits(int cell_count) const {
  if (!set_.named.empty()) return cell_count == 2 * std::ssize(set_.named) * set_.copies;
  return cell_count % set_.copies == 0 && full_set_size(cell_count / set_.copies);
}

std::optional<SymbolGrid> BoardDialect::read_code(std::string_view line,
                                                  std::string_view format) const {
  for (const Format& each : formats()) {
    const bool is_named = each.name == format;
    if (each.read == nullptr || !(is_named || format.empty())) continue;
    if (auto grid = each.read(line, is_named)) return grid;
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

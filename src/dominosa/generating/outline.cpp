#include "dominosa/generating/outline.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "dominosa/labels.hpp"
#include "quadrille/error.hpp"

namespace quadrille::dominosa::generating {

Grid<Number> shape_of(const SymbolGrid& marks) {
  constexpr int kDoubleOneCells = 6;
  const std::span<const Symbol> cells = marks.cells.cells();
  const auto zeros = std::ranges::count(cells, Symbol::number(0));
  const auto ones = std::ranges::count(cells, Symbol::number(1));
  const bool is_mask =
      ones > 0 && zeros + ones == std::ssize(cells) && std::ssize(cells) > kDoubleOneCells;
  const Symbol hole = is_mask ? Symbol::number(0) : kHoleSymbol;
  Grid<Number> shape(marks.cells.size());
  std::ranges::transform(cells, shape.cells().begin(),
                         [&](Symbol mark) { return mark == hole ? kHole : Number{0}; });
  return shape;
}

int order_of(const Grid<Number>& shape) {
  const auto cells = shape.area() - std::ranges::count(shape.cells(), kHole);
  const auto cells_of = [](std::int64_t order) { return (order + 1) * (order + 2); };
  int order = 0;
  while (cells_of(order) < cells) ++order;
  if (cells_of(order) == cells) return order;
  const int smaller = std::max(order - 1, 0);
  throw InputError(formatted(
      "the shape has {}, which fits no set (double-{} takes {}, double-{} takes {}); add or "
      "remove cells",
      plural(cells, "cell"), smaller, cells_of(smaller), smaller + 1, cells_of(smaller + 1)));
}

Layout outline_for(int order, const Grid<Number>& shape) {
  constexpr int kMaxShapeArea = 20'000;
  if (shape.area() > kMaxShapeArea) {
    throw LimitError(formatted("the shape has {} cells and holes; the limit is {}", shape.area(),
                               kMaxShapeArea));
  }
  Grid<Number> blank = shape.area() > 0 ? shape : Grid<Number>({order + 1, order + 2});
  std::ranges::replace_if(blank.cells(), [](Number number) { return number != kHole; }, 0);
  std::vector<Domino> dominoes;
  for (int low = 0; low <= order; ++low) {
    for (int high = low; high <= order; ++high) {
      dominoes.push_back({static_cast<Number>(low), static_cast<Number>(high)});
    }
  }
  Layout outline(blank, std::move(dominoes), order + 1);

  Random any(0);
  if (random_tiling_of(outline, any).empty()) {
    throw InputError(
        "dominoes cannot cover the shape; each of its parts needs as many black cells as white "
        "when it is coloured like a chessboard, and no cell may be cut off");
  }
  return outline;
}

}  // namespace quadrille::dominosa::generating

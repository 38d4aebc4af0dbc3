#include "sheets/boards/puzzle.hpp"

#include <algorithm>
#include <cmath>

#include "sheets/layout/flow.hpp"

namespace quadrille::sheets {
namespace {

// In halves of a listed domino: the least steps from one to the next, and the gap to the board.
constexpr double kListAcross = 2.35;
constexpr double kListDown = 1.3;
constexpr double kListGap = 0.9;
constexpr double kHalfToCell = 0.42;

int parts(int count, int most_in_a_part) { return (count + most_in_a_part - 1) / most_in_a_part; }

// How many things of that size fit in the length, one every `step`; at least one.
int how_many(double length, double size, double step) {
  return std::max(1, static_cast<int>((length - size) / step) + 1);
}

PuzzleLayout list_below(Extent board, double cell, double half, int dominoes, double width) {
  const int rows = parts(dominoes, how_many(width, 2 * half, kListAcross * half));
  const int columns = parts(dominoes, rows);
  const double tight = half * (2 + kListAcross * (columns - 1));
  // Spread to the board's width, unless that leaves wide gaps.
  const Rect list{0, board.height + kListGap * half,
                  board.width < 1.4 * tight ? std::max(board.width, tight) : tight,
                  half * (1 + kListDown * (rows - 1))};
  return {cell, {std::max(board.width, list.width), list.bottom()}, list, half, columns, rows};
}

PuzzleLayout list_beside(Extent board, double cell, double half, int dominoes, double height) {
  const int columns = parts(dominoes, how_many(height, half, kListDown * half));
  const int rows = parts(dominoes, columns);
  const double tight = half * (1 + kListDown * (rows - 1));
  const Rect list{board.width + kListGap * half, 0, half * (2 + kListAcross * (columns - 1)),
                  board.height < 1.4 * tight ? std::max(board.height, tight) : tight};
  return {cell, {list.right(), std::max(board.height, list.height)}, list, half, columns, rows};
}

Extent extent_of(const dominosa::Board& board, double cell) {
  return {board.numbers().columns() * cell, board.numbers().rows() * cell};
}

void draw_list(Canvas& canvas, const dominosa::Board& board, const Lettering& lettering,
               const PuzzleLayout& layout, Point corner) {
  const double half = layout.half;
  const Point step{(layout.list.width - 2 * half) / std::max(1, layout.list_columns - 1),
                   (layout.list.height - half) / std::max(1, layout.list_rows - 1)};
  const bool is_beside = layout.list.x > 0;
  Path outlines;
  int index = 0;
  for (const auto& [domino, copies] : board.pieces()) {
    for (int copy = 0; copy < copies; ++copy, ++index) {
      const int row = is_beside ? index % layout.list_rows : index / layout.list_columns;
      const int column = is_beside ? index / layout.list_rows : index % layout.list_columns;
      const Point at = corner + layout.list.corner() + Point{column * step.x, row * step.y};
      outlines.rounded({at.x, at.y, 2 * half, half}, 0.16 * half);
      outlines.line(at + Point{half, 0.2 * half}, at + Point{half, 0.8 * half});
      lettering.draw(canvas, domino.low, {at.x, at.y, half, half});
      lettering.draw(canvas, domino.high, {at.x + half, at.y, half, half});
    }
  }
  canvas.stroke(outlines, {kThinLine});
}

}  // namespace

std::optional<PuzzleLayout> fit_puzzle(const dominosa::Board& board, Extent space,
                                       const PuzzleLimits& limits) {
  constexpr double kStep = 0.1;
  const int dominoes = board.cell_count() / 2;
  const auto steps = static_cast<int>(std::floor((limits.most_cell - limits.least_cell) / kStep));
  for (int step = steps; step >= 0; --step) {
    const double cell = limits.least_cell + step * kStep;
    const double half = std::max(limits.least_half, kHalfToCell * cell);
    const Extent grid = extent_of(board, cell);
    for (const PuzzleLayout& layout : {list_below(grid, cell, half, dominoes, grid.width),
                                       list_beside(grid, cell, half, dominoes, grid.height),
                                       list_below(grid, cell, half, dominoes, space.width),
                                       list_beside(grid, cell, half, dominoes, space.height)}) {
      if (layout.extent.width <= space.width && layout.extent.height <= space.height) return layout;
    }
  }
  return std::nullopt;
}

void draw_puzzle(Canvas& canvas, const dominosa::Board& board, const Lettering& lettering,
                 const PuzzleLayout& layout, Point corner) {
  draw_board(canvas, board, lettering, {corner, layout.cell});
  // Labels that do not match the set would make a list of dominoes that have no names.
  if (board.order() < std::ssize(board.labels()))
    draw_list(canvas, board, lettering, layout, corner);
}

void draw_board_page(Canvas& canvas, const dominosa::Board& board,
                     const BoardPageOptions& options) {
  require_drawable(board.numbers().size());
  require_short_title(options.title);
  const double cell = options.cell;
  const Lettering lettering(canvas, board, options.pips);
  const Extent grid = extent_of(board, cell);
  const PuzzleLayout layout = list_below(grid, cell, cell / 2, board.cell_count() / 2, grid.width);
  const Extent extent = options.list ? layout.extent : grid;
  Blocks heading;
  if (!options.title.empty()) {
    add_text(heading, canvas, options.title, {0.45 * cell, true}, extent.width);
    heading.push_back({cell / 5});
  }

  const double margin = cell / 2;
  const Cells cells{{margin, margin + height_of(heading)}, cell};
  canvas.begin_page({extent.width + 2 * margin, cells.origin.y + extent.height + margin});
  draw_blocks(canvas, heading, {margin, margin, extent.width, 0});
  if (options.list) {
    draw_puzzle(canvas, board, lettering, layout, cells.origin);
  } else {
    draw_board(canvas, board, lettering, cells);
  }
  if (options.answer) draw_dominoes(canvas, *options.answer, cells);
}

}  // namespace quadrille::sheets

// The page of rules. It says only what is true of the book's own puzzles.
#include <algorithm>

#include "sheets/book/front_matter.hpp"

namespace quadrille::sheets {
namespace {

constexpr std::string_view kExampleBoard = "22310/11023/32112/30030";

struct ExampleStep {
  std::string_view answer;  // so far
  std::string_view text;
};

constexpr std::array<ExampleStep, 3> kExampleSteps = {{
    {"RL???\n?????\nD????\nU????",
     "Look for a domino that fits in only one place. Here the 2–2 and the 3–3 do. Draw round them, "
     "and in a puzzle, tick them off its list."},
    {"RL???\nRL???\nD????\nU????",
     "Look for a square with only one partner left. The 1 on the left edge is now hemmed in, so it "
     "makes the 1–1. No other pair of 1s can be a domino."},
    {"RLDRL/RLURL/DRLDD/URLUU",
     "Each domino that you find rules out others. Carry on until every square is covered and the "
     "list is used up."},
}};

Block example_block(Canvas& canvas, const ExampleStep& step, const BookPlan& plan) {
  const dominosa::Board board = dominosa::Board::parse(kExampleBoard);
  const dominosa::Solution answer = dominosa::parse_answer(step.answer);
  const Lettering lettering(canvas, board, plan.options->pips);
  const double width = plan.body(1).width;
  const double cell = std::max(1.05 * plan.style.least / lettering.text_share(),
                               std::min(width / 15, plan.body(1).height / 24));
  const Extent picture{cell * board.numbers().columns(), cell * board.numbers().rows()};
  // Where the text would be a thin column, it goes under the picture.
  const bool is_beside = width - picture.width > 13 * plan.style.body.size;
  const Point text_start =
      is_beside ? Point{picture.width + 0.8 * cell, 0} : Point{0, picture.height + cell / 3};
  Blocks text;
  add_text(text, canvas, step.text, plan.style.body, width - text_start.x);

  const auto draw = [=](Canvas& target, Rect area) {
    const Cells cells{area.corner(), cell};
    draw_board(target, board, lettering, cells);
    draw_dominoes(target, answer, cells);
    draw_blocks(target, text, {area.x + text_start.x, area.y + text_start.y, area.width, 0});
  };
  return {std::max(picture.height, text_start.y + height_of(text)), draw};
}

std::string about_answers(std::span<const BookPuzzle> puzzles) {
  const auto is_unique = [](const BookPuzzle& puzzle) { return puzzle.count == Count(1); };
  const auto is_graded = [](const BookPuzzle& puzzle) { return puzzle.rating.has_value(); };
  std::string text = std::ranges::all_of(puzzles, is_unique)
                         ? "Every puzzle has exactly one solution, which is at the back."
                         : "A puzzle has one solution unless it says otherwise. One solution of "
                           "each is at the back.";
  if (std::ranges::any_of(puzzles, is_graded)) {
    text += " The dots above a puzzle give its grade, from one (trivial) to five (fiendish).";
  }
  return text;
}

}  // namespace

Blocks rules_blocks(Canvas& canvas, std::span<const BookPuzzle> puzzles, const BookPlan& plan) {
  const Font& font = plan.style.body;
  const double width = plan.body(1).width;
  Blocks blocks = {heading_block("How to play", plan.style)};
  const auto add_paragraph = [&](std::string_view text, const Font& face) {
    add_text(blocks, canvas, text, face, width);
    blocks.push_back({0.7 * font.size});
  };
  add_paragraph(
      "A set of dominoes was laid out, and then their outlines were rubbed away. Draw them back "
      "in.",
      font);
  add_paragraph(
      "Each domino covers two squares that share a side, across or down, and may lie either way "
      "round. Every square is covered, and every domino in the puzzle’s list is used exactly once.",
      font);
  add_paragraph(about_answers(puzzles), font);
  blocks.push_back({0.5 * font.size});

  // The heading is one block with the first step, so that it never ends a page.
  Blocks opening;
  add_text(opening, canvas, "An example", {1.15 * font.size, true, true}, width);
  opening.push_back({0.7 * font.size});
  opening.push_back(example_block(canvas, kExampleSteps.front(), plan));
  blocks.push_back({height_of(opening),
                    [opening](Canvas& target, Rect area) { draw_blocks(target, opening, area); }});
  for (const ExampleStep& step : std::span(kExampleSteps).subspan(1)) {
    blocks.push_back({1.5 * font.size});
    blocks.push_back(example_block(canvas, step, plan));
  }
  return blocks;
}

}  // namespace quadrille::sheets

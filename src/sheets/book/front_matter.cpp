#include "sheets/book/front_matter.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"
#include "quadrille/error.hpp"

namespace quadrille::sheets {
namespace {

// Such as "80 puzzles, from basic to hard".
std::string usual_subtitle(std::span<const BookPuzzle> puzzles) {
  const auto count = std::ssize(puzzles);
  if (!std::ranges::all_of(puzzles, [](const BookPuzzle& p) { return p.rating.has_value(); })) {
    return plural(count, "puzzle");
  }
  const auto grade_of = [](const BookPuzzle& puzzle) { return puzzle.rating->grade; };
  const dominosa::Grade easiest = grade_of(*std::ranges::min_element(puzzles, {}, grade_of));
  const dominosa::Grade hardest = grade_of(*std::ranges::max_element(puzzles, {}, grade_of));
  if (easiest == hardest) return plural(count, formatted("{} puzzle", name(easiest)));
  return formatted("{}, from {} to {}", plural(count, "puzzle"), name(easiest), name(hardest));
}

// Four dominoes that chase each other round a square, end matching end.
void draw_ornament(Canvas& canvas, Rect area) {
  constexpr std::array kEnds = {6, 3, 5, 2};
  const double half = area.height / 3;
  Point along{half, 0};
  for (std::size_t i = 0; i < kEnds.size(); ++i, along = turned_right(along)) {
    const Point inward = turned_right(along);
    const Point second = area.centre() - inward;
    const Point first = second - along;
    const Rect domino =
        Rect::holding(std::array{first - (along + inward) * 0.5, second + (along + inward) * 0.5});
    canvas.stroke(Path().rounded(domino.inset(0.05 * half), 0.14 * half), {2 * kThinLine});
    const Point middle = midpoint(first, second);
    canvas.stroke(Path().line(middle - inward * 0.33, middle + inward * 0.33), {kThinLine});
    const Extent face{0.95 * half, 0.95 * half};
    draw_pips(canvas, kEnds[i], Rect::around(first + along * 0.025, face));
    draw_pips(canvas, kEnds[(i + 1) % kEnds.size()], Rect::around(second - along * 0.025, face));
  }
}

// The title as large as fits, without breaking a word if that can be helped.
Blocks title_blocks(Canvas& canvas, const BookPlan& plan, Extent space) {
  const std::string& title = plan.options->title;
  Font font{std::min(space.width / 8, 48 * kPoint), true, true};
  const double least = plan.style.heading.size;
  const std::string line = on_one_line(title);
  for (const std::string_view word : split(line, ' ')) {
    font = shrunk_to_fit(canvas, word, font, space.width, least);
  }
  for (font.size = std::max(font.size, least);; font.size = std::max(least, 0.92 * font.size)) {
    Blocks blocks;
    add_text(blocks, canvas, title, font, space.width, Align::centre);
    if (height_of(blocks) <= space.height || font.size == least) return blocks;
  }
}

}  // namespace

void draw_title_page(Canvas& canvas, std::span<const BookPuzzle> puzzles, const BookPlan& plan) {
  const BookOptions& options = *plan.options;
  const Rect area = plan.body(1);
  const double text_size = std::max(plan.style.least, 1.35 * plan.style.body.size);
  Blocks blocks = title_blocks(canvas, plan, {area.width, area.height / 4});
  blocks.push_back({area.height / 50});
  add_text(blocks, canvas, options.subtitle.value_or(usual_subtitle(puzzles)),
           {.size = text_size, .serif = true}, area.width, Align::centre);
  blocks.push_back({area.height / 10});
  blocks.push_back({std::min(area.width / 2.4, area.height / 4), draw_ornament});
  blocks.push_back({area.height / 10});
  add_text(blocks, canvas, options.author, {.size = 1.15 * text_size, .serif = true}, area.width,
           Align::centre);
  const double spare = area.height - height_of(blocks);
  if (spare < 0) {
    throw InputError("the title, subtitle and author do not fit on the title page; shorten them");
  }
  draw_blocks(canvas, blocks, area.without(0.45 * spare, 0));
}

Block heading_block(const std::string& text, const BookStyle& style) {
  return {style.heading_height(), [text, font = style.heading](Canvas& canvas, Rect area) {
            canvas.write(text, {area.x, area.y + 0.8 * font.size}, font, Align::left);
          }};
}

std::vector<Blocks> front_pages(Canvas& canvas, std::span<const BookPuzzle> puzzles,
                                const BookPlan& plan) {
  const Rect area = plan.body(1);
  Blocks notice;
  add_text(notice, canvas, plan.options->front, {.size = plan.style.small.size, .serif = true},
           area.width);
  std::vector<Blocks> pages = paginated(notice, area.height);
  // A short notice sits at the foot of its page.
  if (pages.size() == 1) pages[0].insert(pages[0].begin(), {area.height - height_of(notice)});
  if (pages.size() % 2 == 0) pages.emplace_back();
  for (Blocks& page : paginated(rules_blocks(canvas, puzzles, plan), area.height)) {
    pages.push_back(std::move(page));
  }
  return pages;
}

}  // namespace quadrille::sheets

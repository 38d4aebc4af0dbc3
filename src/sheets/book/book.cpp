// Draws a book's pages by its plan.
#include "sheets/book/book.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "quadrille/error.hpp"
#include "sheets/book/front_matter.hpp"

namespace quadrille::sheets {
namespace {

constexpr int kTiers = 5;

// Such as "Hard" or "3 solutions"; empty for a board with one solution and no grade.
std::string grade_text(const BookPuzzle& puzzle) {
  if (!puzzle.rating) {
    if (puzzle.count == Count(1)) return "";
    const bool is_short = puzzle.count && *puzzle.count < Count(1'000'000);
    return (is_short ? puzzle.count->to_string() : "Many") + " solutions";
  }
  std::string text(name(puzzle.rating->grade));
  text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

class BookPrinter {
 public:
  BookPrinter(Canvas& canvas, std::span<const BookPuzzle> puzzles, const BookPlan& plan,
              const Context& context)
      : canvas_(canvas),
        puzzles_(puzzles),
        count_(static_cast<int>(puzzles.size())),
        plan_(plan),
        style_(plan.style),
        context_(context) {}

  void print(int pages) {
    if (!plan_.options->loose) {
      turn_page();
      draw_title_page(canvas_, puzzles_, plan_);
    }
    for (const Blocks& blocks : plan_.front) {
      turn_page();
      draw_blocks(canvas_, blocks, plan_.body(page_));
      if (page_ > 2 && !blocks.empty()) draw_foot();
    }
    for (int index = 0; index < count_; ++index) print_puzzle(index);
    for (int index = 0; index < count_; ++index) print_answer(index);
    while (page_ < pages) print_notes_page();
  }

 private:
  void turn_page() {
    context_.throw_if_stopped();
    canvas_.begin_page(plan_.options->page);
    ++page_;
  }

  // The page number at the outer edge, and the title beside it if it fits.
  void draw_foot() {
    const Rect body = plan_.body(page_);
    const double baseline = body.bottom() + style_.foot() - 0.25 * style_.small.size;
    const bool is_right = page_ % 2 == 1;
    const Align align = is_right ? Align::right : Align::left;
    const Point edge{is_right ? body.right() : body.x, baseline};
    const Font bold{style_.small.size, true};
    const std::string number = std::to_string(page_);
    canvas_.write(number, edge, bold, align);

    const Font font{.size = style_.small.size, .serif = true};
    const double indent = canvas_.width_of(number, bold) + 1.2 * font.size;
    const auto title = wrapped(canvas_, plan_.options->title, font, body.width - indent);
    if (title.size() > 1) return;
    canvas_.write(title[0], edge + Point{is_right ? -indent : indent, 0}, font, align);
  }

  // Returns the width that they take.
  double draw_grade_dots(dominosa::Grade grade, Point start) {
    const double radius = 0.27 * style_.small.size;
    Path all;
    Path filled;
    for (int tier = 0; tier < kTiers; ++tier) {
      const Point centre = start + Point{radius * (1 + 3 * tier), -0.36 * style_.small.size};
      all.circle(centre, radius);
      if (tier <= static_cast<int>(grade)) filled.circle(centre, radius);
    }
    canvas_.fill(filled, Colour::black);
    canvas_.stroke(all, {kThinLine});
    return radius * (3 * kTiers + 1);
  }

  // The number, the grade and the answer's page. Where room is short, words give way.
  void draw_puzzle_head(int index, Point start, double width) {
    const BookPuzzle& puzzle = puzzles_[index];
    const Font& small = style_.small;
    const std::string number = std::to_string(index + 1);
    const double end = start.x + width;
    canvas_.write(number, start, style_.number, Align::left);
    start.x += canvas_.width_of(number, style_.number) + 0.8 * small.size;

    const std::string grade = grade_text(puzzle);
    const double grade_width = canvas_.width_of(grade, small) + 0.5 * small.size;
    const auto fits = [&](std::string_view text, double beside) {
      return start.x + beside + canvas_.width_of(text, small) <= end;
    };
    const int page = plan_.answer_page(index, count_);
    const std::string brief = formatted("p. {}", page);
    if (puzzle.rating) start.x += draw_grade_dots(puzzle.rating->grade, start);
    if (!puzzle.rating || fits(brief, grade_width)) {
      canvas_.write(grade, start, small, Align::left);
      start.x += grade_width;
    }
    const std::string full = formatted("Answer: page {}", page);
    canvas_.write(fits(full, small.size) ? full : brief, {end, start.y}, small, Align::right);
  }

  void print_puzzle(int index) {
    const int place = index % plan_.puzzles.count();
    if (place == 0) {
      turn_page();
      draw_foot();
    }
    const dominosa::Board& board = puzzles_[index].board;
    const Lettering lettering(canvas_, board, plan_.options->pips);
    const PuzzleLayout layout = plan_.fit(board, lettering).value();
    const Rect slot = plan_.puzzles.slot(plan_.body(page_), place).without(style_.puzzle_head(), 0);
    const double width =
        std::max(layout.extent.width, std::min(slot.width, 20 * style_.small.size));
    const Point corner = Rect::around(slot.centre(), {width, layout.extent.height}).corner();
    draw_puzzle_head(index, corner - Point{0, 0.5 * style_.number.size}, width);
    draw_puzzle(canvas_, board, lettering, layout, corner);
  }

  void start_headed_page(const std::string& heading) {
    turn_page();
    draw_blocks(canvas_, std::array{heading_block(heading, style_)}, plan_.body(page_));
    draw_foot();
  }

  void print_answer(int index) {
    constexpr double kMostGrowth = 1.25;
    const int place = index % plan_.answers.count();
    if (place == 0) start_headed_page("Answers");
    const BookPuzzle& puzzle = puzzles_[index];
    const Lettering digits(canvas_, puzzle.board, false);
    const Size size = puzzle.solution.size();
    const Rect slot =
        plan_.answers.slot(plan_.answer_area(page_), place).without(style_.answer_head(), 0);
    const double cell = std::min({slot.width / size.columns, slot.height / size.rows,
                                  kMostGrowth * style_.least / digits.text_share()});
    const double width = std::max(cell * size.columns, style_.answer_width());
    const Cells cells{{slot.centre().x - width / 2, slot.y}, cell};
    const double baseline = slot.y - 0.4 * style_.small.size;
    canvas_.write(std::to_string(index + 1), {cells.origin.x, baseline}, {style_.small.size, true},
                  Align::left);
    canvas_.write(formatted("page {}", plan_.puzzle_page(index)),
                  {cells.origin.x + width, baseline}, {style_.least}, Align::right);
    draw_answer(canvas_, puzzle.board, puzzle.solution, digits, cells);
  }

  void print_notes_page() {
    start_headed_page("Notes");
    const Rect area = plan_.answer_area(page_);
    const double spacing = std::max(9.0, 2.2 * style_.body.size);
    Path lines;
    for (int line = 1; line * spacing < area.height; ++line) {
      lines.line({area.x, area.y + line * spacing}, {area.right(), area.y + line * spacing});
    }
    canvas_.stroke(lines, {kThinLine, Colour::black, 0, 1.2});
  }

  Canvas& canvas_;
  std::span<const BookPuzzle> puzzles_;
  int count_;
  const BookPlan& plan_;
  const BookStyle& style_;
  const Context& context_;
  int page_ = 0;
};

}  // namespace

BookFacts draw_book(Canvas& canvas, std::span<const BookPuzzle> puzzles, const BookOptions& options,
                    const Context& context) {
  if (puzzles.empty()) throw InputError("a book needs at least one puzzle");
  const int count = static_cast<int>(puzzles.size());
  int pages = options.pages.value_or(0);
  BookPlan plan = plan_book(canvas, puzzles, options, pages);
  if (options.pages && plan.pages_used(count) > pages) {
    throw InputError(formatted("{} need {} pages; raise --pages", plural(count, "puzzle"),
                               plan.pages_used(count)));
  }
  // More pages need a wider gutter, which can need more pages again.
  while (plan.pages_used(count) > pages) {
    pages = options.loose ? plan.pages_used(count) : (plan.pages_used(count) + 1) / 2 * 2;
    plan = plan_book(canvas, puzzles, options, pages);
  }
  BookPrinter(canvas, puzzles, plan, context).print(pages);
  return {pages, plan.puzzles.count(), plan.gutter};
}

}  // namespace quadrille::sheets

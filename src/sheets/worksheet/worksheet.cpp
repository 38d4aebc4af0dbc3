// Lays out the questions and the key. Pictures scale with the width of the page.
#include "sheets/worksheet/worksheet.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "quadrille/error.hpp"
#include "sheets/layout/flow.hpp"

namespace quadrille::sheets {
namespace {

constexpr double kWorksheetMargin = 14;
constexpr double kWorksheetFoot = 6;
constexpr double kNarrowestWorksheet = 139;
constexpr double kNumberColumn = 10;
constexpr double kSubjectShare = 0.36;  // of the width, when options follow the subject
constexpr Font kPromptFont{11 * kPoint};
constexpr Font kKeyFont{9 * kPoint};

void draw_rule(Canvas& canvas, Rect area) {
  canvas.stroke(Path().line(area.corner(), {area.right(), area.y}), {kThinLine, kMidGrey});
}

// A letter for the pupil to ring. The key rings the right one.
void draw_label(Canvas& canvas, const std::string& label, Point centre, double size, bool ringed) {
  write_level(canvas, label, centre, {size, true});
  if (ringed) canvas.stroke(Path().circle(centre, 0.75 * size), {kThinLine});
}

bool has_pictured_options(const Question& question) {
  return static_cast<bool>(question.options.front().picture);
}

// The subject on the left, and the options in a row beside it.
void draw_pictures(Canvas& canvas, const Question& question, Rect area, bool in_key) {
  const bool pictured = has_pictured_options(question);
  if (question.subject) {
    const double share = pictured ? kSubjectShare : in_key ? 1 : 0.5;
    question.subject(canvas, {area.x, area.y, area.width * share, area.height}, in_key);
    if (!pictured && in_key) return;
    const double taken = area.width * (share + 0.03);
    area = {area.x + taken, area.y, area.width - taken, area.height};
  }
  const int count = static_cast<int>(question.options.size());
  const double size = (in_key ? 8 : pictured ? 11 : 14) * kPoint;
  for (int i = 0; i < count; ++i) {
    const Choice& option = question.options[i];
    const Rect slot = slot_of(area, count, 1, area.width / 30, i);
    Point label = slot.centre();
    if (pictured) {
      const double height = std::min(slot.height - 1.7 * size, 1.2 * slot.width);
      label.y += height / 2 + 0.2 * size;
      option.picture(canvas,
                     Rect::around(slot.centre() - Point{0, 0.85 * size}, {slot.width, height}),
                     in_key);
    }
    draw_label(canvas, option.label, label, size, in_key && i == question.answer);
  }
}

Block question_block(Canvas& canvas, const Question& question, int number, double width) {
  constexpr double kAbove = 3;
  constexpr double kBelow = 3.2;
  const double indent = std::max(
      kNumberColumn, canvas.width_of(formatted("{}.", number), {kPromptFont.size, true}) + 2);
  Blocks prompt;
  add_text(prompt, canvas, question.prompt, kPromptFont, width - indent);
  const double above_pictures = kAbove + height_of(prompt) + 2;
  const auto draw = [=, &question](Canvas& target, Rect area) {
    draw_rule(target, area);
    target.write(formatted("{}.", number), {area.x, area.y + kAbove + kPromptFont.size},
                 {kPromptFont.size, true}, Align::left);
    const Rect body{area.x + indent, area.y, area.width - indent, area.height};
    draw_blocks(target, prompt, body.without(kAbove, 0));
    draw_pictures(target, question, body.without(above_pictures, kBelow), false);
  };
  return {above_pictures + std::min(0.18 * width, 45.0) + kBelow, draw};
}

Block key_block(Canvas& canvas, const Question& question, int number, double width) {
  constexpr double kPadding = 2.5;
  const bool pictured = has_pictured_options(question);
  const double picture_width = width * (pictured ? 0.54 : 0.34);
  const double text_start = picture_width + 5;
  Blocks text;
  add_text(text, canvas, formatted("{}.  {}", number, question.options[question.answer].label),
           {kPromptFont.size, true}, width - text_start);
  add_text(text, canvas, question.explanation, kKeyFont, width - text_start);
  const double picture_height = std::min(width, 250.0) * (pictured ? 0.125 : 0.17);
  const auto draw = [=, &question](Canvas& target, Rect area) {
    draw_rule(target, area);
    const Rect body = area.without(kPadding, kPadding);
    draw_blocks(target, text, body);
    draw_pictures(target, question,
                  Rect::around({body.right() - picture_width / 2, body.centre().y},
                               {picture_width, picture_height}),
                  true);
  };
  return {std::max(height_of(text), picture_height) + 2 * kPadding, draw};
}

Block name_line() {
  const auto draw = [](Canvas& canvas, Rect area) {
    const double baseline = area.y + 7;
    const auto field = [&](std::string_view word, double from, double to) {
      const double x = area.x + area.width * from;
      canvas.write(word, {x, baseline}, kKeyFont, Align::left);
      canvas.stroke(Path().line({x + canvas.width_of(word, kKeyFont) + 2, baseline + 0.5},
                                {area.x + area.width * to, baseline + 0.5}),
                    {kThinLine});
    };
    canvas.write("Ring one letter for each.", {area.x, baseline}, kKeyFont, Align::left);
    field("Name", 0.4, 0.76);
    field("Date", 0.79, 1);
  };
  return {11, draw};
}

void draw_part(Canvas& canvas, const std::vector<Blocks>& pages, std::string_view part, Extent page,
               const Context& context) {
  const Rect area = Rect{0, 0, page.width, page.height}.inset(kWorksheetMargin);
  for (std::size_t i = 0; i < pages.size(); ++i) {
    context.throw_if_stopped();
    canvas.begin_page(page);
    draw_blocks(canvas, pages[i], area);
    canvas.write(formatted("{} {} of {}", part, i + 1, pages.size()),
                 {area.centre().x, area.bottom()}, {8 * kPoint}, Align::centre);
  }
}

}  // namespace

WorksheetPages draw_worksheet(Canvas& canvas, std::span<const Question> questions,
                              const WorksheetOptions& options, const Context& context) {
  if (std::min(options.page.width, options.page.height) < kNarrowestWorksheet) {
    throw InputError("the page is too small for a worksheet; use --page a5 or larger");
  }
  const Rect area = Rect{0, 0, options.page.width, options.page.height}
                        .inset(kWorksheetMargin)
                        .without(0, kWorksheetFoot);
  const Font title_font{18 * kPoint, true};
  Blocks sheet;
  add_text(sheet, canvas, options.title, title_font, area.width);
  sheet.push_back(name_line());
  Blocks key;
  add_text(key, canvas, options.title + (options.title.empty() ? "Key" : ": key"), title_font,
           area.width);
  key.push_back({3});
  for (int i = 0; i < std::ssize(questions); ++i) {
    context.throw_if_stopped();
    sheet.push_back(question_block(canvas, questions[i], i + 1, area.width));
    key.push_back(key_block(canvas, questions[i], i + 1, area.width));
  }
  const std::vector<Blocks> sheet_pages = paginated(sheet, area.height);
  const std::vector<Blocks> key_pages = paginated(key, area.height);
  draw_part(canvas, sheet_pages, "Page", options.page, context);
  draw_part(canvas, key_pages, "Key, page", options.page, context);
  return {static_cast<int>(sheet_pages.size()), static_cast<int>(key_pages.size())};
}

}  // namespace quadrille::sheets

// Measures books against the rules of print on demand, and checks the pieces that they rest on.
#include "sheets/book/book.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/format.hpp"
#include "quadrille/dominosa/generate.hpp"
#include "quadrille/error.hpp"
#include "sheets/layout/flow.hpp"
#include "sheets/recording_canvas.hpp"

namespace quadrille::sheets {
namespace {

using test::RecordingCanvas;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<BookPuzzle> some_puzzles(int order, int count) {
  const dominosa::Board board = generate(dominosa::Recipe{.order = order, .seed = 1}).at(0).board;
  return std::vector<BookPuzzle>(count, book_puzzle(board, check(board)));
}

void expect_fit_for_printing(const RecordingCanvas& canvas, double least_points) {
  const auto& pages = canvas.pages();
  EXPECT_EQ(pages.size() % 2, 0);
  const double inches = pages.size() <= 150 ? 0.375 : pages.size() <= 300 ? 0.5 : 0.625;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    SCOPED_TRACE(formatted("page {}", i + 1));
    const auto& page = pages[i];
    for (const auto& shape : page.shapes) {
      ASSERT_EQ(shape.colour, Colour::black);
      ASSERT_TRUE(shape.line == 0 || shape.line > 0.7499 * kPoint);
    }
    for (const auto& text : page.texts) {
      ASSERT_EQ(text.font.colour, Colour::black);
      ASSERT_GT(text.font.size / kPoint, least_points - 1e-6) << text.text;
    }
    ASSERT_EQ(i < 6 ? test::colliding_texts(page) : "", "");
    const auto ink = test::inked_area(page);
    if (!ink) continue;
    const double right = page.size.width - ink->right();
    ASSERT_GE(i % 2 == 0 ? ink->x : right, inches * kInch);
    ASSERT_GE(std::min({ink->x, right, ink->y, page.size.height - ink->bottom()}), kInch / 4);
  }
}

TEST(Book, LooseSheetsHoldOnlyPuzzlesAndAnswers) {
  RecordingCanvas canvas;
  const BookFacts facts = draw_book(canvas, some_puzzles(6, 3), {.per_page = 2, .loose = true});
  EXPECT_EQ(facts.pages, 3);
  EXPECT_EQ(facts.gutter, BookOptions().margin);
  ASSERT_EQ(canvas.pages().size(), 3);
  const auto shows = [&](int page, std::string_view words) {
    return std::ranges::any_of(canvas.pages()[page - 1].texts,
                               [&](const auto& text) { return text.text == words; });
  };
  EXPECT_TRUE(shows(1, "Answer: page 3"));
  EXPECT_TRUE(shows(3, "Answers"));
  EXPECT_TRUE(shows(3, "page 2"));
}

TEST(Book, MeetsThePrintersRulesOrRefuses) {
  const std::vector<BookPuzzle> puzzles = some_puzzles(6, 7);
  int printed = 0;
  for (const char* paper : {"5x8in", "6x9in", "a4", "8.25x6in"}) {
    for (const int per_page : {1, 2, 4, 6}) {
      for (const std::string_view style : {"digits", "pips", "large"}) {
        SCOPED_TRACE(formatted("{}, {} a page, {}", paper, per_page, style));
        RecordingCanvas canvas;
        try {
          draw_book(canvas, puzzles,
                    {.page = parse_page(paper),
                     .per_page = per_page,
                     .pips = style == "pips",
                     .large_print = style == "large",
                     .front = "All rights reserved."});
        } catch (const InputError& error) {
          EXPECT_THAT(error.what(), HasSubstr("too small to read"));
          continue;
        }
        expect_fit_for_printing(canvas, style == "large" ? 16 : 7);
        ++printed;
      }
    }
  }
  EXPECT_GE(printed, 24);
}

TEST(Book, TheGutterGrowsWithThePageCount) {
  for (const auto& [pages, inches] :
       {std::pair{150, 0.375}, {152, 0.5}, {300, 0.5}, {302, 0.625}, {502, 0.75}, {700, 0.75}}) {
    EXPECT_DOUBLE_EQ(least_gutter(pages), inches * kInch);
  }
  RecordingCanvas canvas;
  const BookFacts facts = draw_book(canvas, some_puzzles(2, 300), {.per_page = 1});
  EXPECT_GT(facts.pages, 300);
  EXPECT_GE(facts.gutter, 0.625 * kInch);
  expect_fit_for_printing(canvas, 7);
}

TEST(Book, PuzzlesAndAnswersReferToEachOther) {
  RecordingCanvas canvas;
  draw_book(canvas, some_puzzles(6, 31), {.page = parse_page("6x9in")});
  // For each puzzle and each answer in turn: its own page, and the one that it names.
  std::vector<std::pair<int, int>> to_answers;
  std::vector<std::pair<int, int>> from_answers;
  for (int number = 1; const auto& page : canvas.pages()) {
    for (const auto& [text, box, font] : page.texts) {
      if (text.starts_with("Answer: page ")) to_answers.emplace_back(number, stoi(text.substr(13)));
      if (text.starts_with("page ")) from_answers.emplace_back(stoi(text.substr(5)), number);
    }
    ++number;
  }
  EXPECT_EQ(to_answers.size(), 31);
  EXPECT_EQ(to_answers, from_answers);
}

TEST(Book, FillsExactlyThePagesAskedFor) {
  for (const int pages : {6, 24, 38}) {
    const BookOptions options{.page = parse_page("6x9in"), .pages = pages};
    RecordingCanvas canvas;
    const int count = puzzles_to_fill(canvas, some_puzzles(6, 1), options);
    draw_book(canvas, some_puzzles(6, count), options);
    EXPECT_EQ(canvas.pages().size(), pages);
    EXPECT_THROW(draw_book(canvas, some_puzzles(6, count + 1), options), InputError);
  }
}

TEST(Lengths, AreReadInEveryUnit) {
  EXPECT_DOUBLE_EQ(parse_length("0.5in"), 12.7);
  EXPECT_DOUBLE_EQ(parse_length("2.5 cm"), 25);
  EXPECT_DOUBLE_EQ(parse_page("6x9in").width, 152.4);
  EXPECT_DOUBLE_EQ(parse_page("Letter").height, 279.4);
  EXPECT_THAT(parse_dimensions("6cm x 40 x 25mm"), ElementsAre(60, 40, 25));
  for (const char* bad : {"", "30", "mm", "-3mm", "0mm", "1.2.3mm", "1e9mm", "99999mm", "3x4mm"}) {
    EXPECT_THROW(parse_length(bad), InputError) << bad;
  }
}

TEST(Wrapping, BreaksAtSpacesAndThenAnywhere) {
  RecordingCanvas canvas;
  const double width = canvas.width_of("0000", {1}) + 0.01;
  EXPECT_THAT(wrapped(canvas, "1 2 345\n\n1234567890", {1}, width),
              ElementsAre("1 2", "345", "", "1234", "5678", "90"));
}

TEST(Svg, KeepsTextAsText) {
  const auto canvas = draw::make_svg_canvas({.title = "<a>"});
  canvas->begin_page({20, 10.5});
  canvas->begin_layer("cut");
  canvas->write("</text> & \\ Ж", {1, 2}, {3}, Align::left);
  EXPECT_THROW(canvas->write("bell\a", {}, {3}, Align::left), InputError);
  EXPECT_THROW(canvas->write("\xFF", {}, {3}, Align::left), InputError);
  const std::string svg = canvas->finish().at(0);
  EXPECT_THAT(svg, HasSubstr(R"(width="20mm" height="10.5mm")"));
  EXPECT_THAT(svg, HasSubstr("<title>&lt;a&gt;</title>"));
  EXPECT_THAT(svg, testing::EndsWith(">&lt;/text&gt; &amp; \\ Ж</text>\n</g>\n</svg>\n"));
}

}  // namespace
}  // namespace quadrille::sheets

// Checks the keys by a fold of its own in 3D coordinates. For which-cube it reads only the
// pictures, as a pupil would, so a mirrored cube or a wrongly stated symmetry would show.
#include "sheets/worksheet/worksheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "quadrille/nets/fold.hpp"
#include "sheets/recording_canvas.hpp"
#include "support/property.hpp"

namespace quadrille::sheets {
namespace {

// x points right, y up and z out of the printed side.
struct Vector {
  double x = 0;
  double y = 0;
  double z = 0;
  Vector operator+(Vector o) const { return {x + o.x, y + o.y, z + o.z}; }
  Vector operator*(double k) const { return {x * k, y * k, z * k}; }
  friend auto operator<=>(const Vector&, const Vector&) = default;
};

// A square on the cube from -1 to 1. Its middle is `out`.
struct Pose {
  Vector right{1, 0, 0};
  Vector down{0, -1, 0};
  Vector out{0, 0, 1};
};

// Bends each neighbour away from the printed side.
std::map<Position, Pose> folded_by_hinges(const nets::Figure& figure) {
  std::map<Position, Pose> poses = {{figure.squares().front(), {}}};
  for (int round = 0; round < figure.area(); ++round) {
    for (const auto& [at, pose] : std::map(poses)) {
      const auto add = [&](Position next, Pose bent) {
        if (figure.index_of(next)) poses.try_emplace(next, bent);
      };
      add({at.row, at.column + 1}, {pose.out * -1, pose.down, pose.right});
      add({at.row, at.column - 1}, {pose.out, pose.down, pose.right * -1});
      add({at.row + 1, at.column}, {pose.right, pose.out * -1, pose.down});
      add({at.row - 1, at.column}, {pose.right, pose.out, pose.down * -1});
    }
  }
  return poses;
}

std::string fact(const Question& question, std::string_view name) {
  return std::ranges::find(question.facts, name, &std::pair<std::string, std::string>::first)
      ->second;
}

struct Ink {
  std::vector<std::vector<Point>> symbols;
  Rect frame;  // of the lines
};

Ink ink_of(const Picture& picture) {
  test::RecordingCanvas canvas;
  canvas.begin_page({100, 100});
  picture(canvas, {0, 0, 100, 100}, false);
  Ink ink;
  std::vector<Point> lines;
  for (const auto& shape : canvas.pages()[0].shapes) {
    if (shape.line > 0) lines.insert(lines.end(), shape.points.begin(), shape.points.end());
    if (shape.line == 0 && shape.colour == Colour::black) ink.symbols.push_back(shape.points);
  }
  ink.frame = Rect::holding(lines);
  return ink;
}

// The corners of each symbol on the folded cube, by the direction that its face looks in.
using InkedCube = std::map<Vector, std::vector<Vector>>;

InkedCube folded_picture(const Question& question) {
  const nets::Figure figure = nets::Figure::parse(fact(question, "net"));
  const auto poses = folded_by_hinges(figure);
  const Ink ink = ink_of(question.subject);
  const double scale = figure.size().columns / ink.frame.width;
  InkedCube cube;
  for (const auto& symbol : ink.symbols) {
    const Point middle = (Rect::holding(symbol).centre() - ink.frame.corner()) * scale;
    const Position square{static_cast<int>(middle.y), static_cast<int>(middle.x)};
    const Pose& pose = poses.at(square);
    for (const Point point : symbol) {
      const Point at = (point - ink.frame.corner()) * scale;
      cube[pose.out].push_back(pose.out + pose.right * (2 * (at.x - square.column) - 1) +
                               pose.down * (2 * (at.y - square.row) - 1));
    }
  }
  return cube;
}

InkedCube turned(const InkedCube& cube, Vector (*turn)(Vector)) {
  InkedCube image;
  for (const auto& [out, points] : cube) {
    for (const Vector point : points) image[turn(out)].push_back(turn(point));
  }
  return image;
}

std::set<InkedCube> rotations_of(const InkedCube& cube) {
  std::set<InkedCube> all = {cube};
  for (std::vector<InkedCube> open = {cube}; !open.empty();) {
    const InkedCube next = open.back();
    open.pop_back();
    for (const InkedCube& image : {turned(next, [](Vector v) { return Vector{v.z, v.y, -v.x}; }),
                                   turned(next, [](Vector v) { return Vector{v.x, v.z, -v.y}; })}) {
      if (all.insert(image).second) open.push_back(image);
    }
  }
  return all;
}

bool covers(const std::vector<Point>& a, const std::vector<Point>& b) {
  return std::ranges::all_of(b, [&](Point q) {
    return std::ranges::any_of(a, [&](Point p) { return dot(p - q, p - q) < 1e-9; });
  });
}

// Whether the picture is the cube as seen from the direction (1, 1, 1).
bool shows(const Ink& picture, const InkedCube& cube) {
  std::vector<Point> drawn;
  for (const auto& symbol : picture.symbols) {
    for (const Point point : symbol) {
      drawn.push_back((point - picture.frame.centre()) * (4 / picture.frame.height));
    }
  }
  std::vector<Point> seen;
  for (const Vector face : {Vector{1, 0, 0}, Vector{0, 1, 0}, Vector{0, 0, 1}}) {
    for (const Vector v : cube.at(face)) {
      seen.push_back({(v.x - v.z) * std::sqrt(0.75), (v.x + v.z) / 2 - v.y});
    }
  }
  return covers(drawn, seen) && covers(seen, drawn);
}

template <class IsRight>
bool only_the_answer_is(const Question& question, IsRight is_right) {
  return question.options.size() >= 4 && std::ranges::count_if(question.options, is_right) == 1 &&
         is_right(question.options.at(question.answer));
}

std::vector<Question> one_of_each_level(const std::string& kind) {
  return make_questions({.kinds = {kind}, .count = 3, .seed = test::any_random().next()});
}

RC_GTEST_PROP(Worksheet, JustOnePicturedCubeCanBeFolded, ()) {
  for (const Question& question : one_of_each_level("which-cube")) {
    const std::set<InkedCube> cubes = rotations_of(folded_picture(question));
    RC_ASSERT(cubes.size() == 24U);
    const auto is_right = [&](const Choice& option) {
      const Ink picture = ink_of(option.picture);
      return std::ranges::any_of(cubes,
                                 [&](const InkedCube& cube) { return shows(picture, cube); });
    };
    RC_ASSERT(only_the_answer_is(question, is_right));
  }
}

RC_GTEST_PROP(Worksheet, JustOneFigureFolds, ()) {
  const auto is_right = [](const Choice& option) {
    std::set<Vector> faces;
    for (const auto& [at, pose] : folded_by_hinges(nets::Figure::parse(option.value))) {
      faces.insert(pose.out);
    }
    return faces.size() == 6;
  };
  for (const Question& question : one_of_each_level("folds")) {
    RC_ASSERT(only_the_answer_is(question, is_right));
  }
}

RC_GTEST_PROP(Worksheet, JustOneFaceIsOpposite, ()) {
  for (const Question& question : one_of_each_level("opposite")) {
    const SymbolGrid net = parse_row_form(fact(question, "net"));
    std::map<std::string, Vector> faces;
    for (const auto& [at, pose] : folded_by_hinges(nets::Figure::from_symbols(net))) {
      faces[net.text(net.cells[at])] = pose.out;
    }
    const auto is_right = [&](const Choice& option) {
      return faces.at(option.value) == faces.at(fact(question, "face")) * -1;
    };
    RC_ASSERT(only_the_answer_is(question, is_right));
  }
}

TEST(Worksheet, NoTwoOptionsAreAlike) {
  for (const Question& question : make_questions({.count = 400})) {
    for (const Choice& option : question.options) {
      EXPECT_EQ(std::ranges::count(question.options, option.value, &Choice::value), 1)
          << question.prompt;
    }
  }
}

TEST(Worksheet, OppositeFacesAreInLineWhenEasyAndNotWhenHard) {
  for (const Level level : {Level::easy, Level::hard}) {
    for (const Question& question :
         make_questions({.kinds = {"opposite"}, .level = level, .count = 20})) {
      EXPECT_EQ(has(question.explanation, "in line"), level == Level::easy);
    }
  }
}

RC_GTEST_PROP(Worksheet, JustOneEdgeMeetsTheMarkedOne, ()) {
  for (const Question& question : one_of_each_level("edges")) {
    const auto poses = folded_by_hinges(nets::Figure::parse(fact(question, "net")));
    const auto middle_of = [&](const std::string& edge) {
      const Pose& pose = poses.at({edge[0] - '0', edge[2] - '0'});
      const Vector axis = has(edge, "left") || has(edge, "right") ? pose.right : pose.down;
      return pose.out + axis * (has(edge, "left") || has(edge, "top") ? -1 : 1);
    };
    const std::string marked = fact(question, "edge");
    const auto is_right = [&](const Choice& option) {
      return option.value != marked && middle_of(option.value) == middle_of(marked);
    };
    RC_ASSERT(only_the_answer_is(question, is_right));
  }
}

TEST(Worksheet, AnswersTakeEveryPosition) {
  std::map<std::pair<std::string_view, int>, int> uses;
  const auto kinds = static_cast<int>(question_kinds().size());
  for (const Question& question : make_questions({.count = 200 * kinds, .seed = 1})) {
    ++uses[{question.kind, question.answer}];
  }
  EXPECT_EQ(uses.size(), kinds * kUsualOptions);
  for (const auto& [place, count] : uses) EXPECT_NEAR(count, 50, 25) << place.first;
}

TEST(Worksheet, StaysInsideItsMarginsOnEveryPaper) {
  const std::vector<Question> questions = make_questions({.count = 24, .seed = 2});
  for (const char* paper : {"a4", "letter", "a5", "a3", "297x210mm"}) {
    test::RecordingCanvas canvas;
    draw_worksheet(canvas, questions, {.page = parse_page(paper)});
    for (const auto& page : canvas.pages()) {
      const Rect ink = test::inked_area(page).value();
      EXPECT_GT(
          std::min({ink.x, ink.y, page.size.width - ink.right(), page.size.height - ink.bottom()}),
          13)
          << paper;
      EXPECT_EQ(test::colliding_texts(page), "") << paper;
    }
  }
}

}  // namespace
}  // namespace quadrille::sheets

// A worksheet: pages of questions about the cube's nets, and then a key on pages of its own.
#pragma once

#include <optional>

#include "quadrille/context.hpp"
#include "sheets/layout/lengths.hpp"
#include "sheets/worksheet/question.hpp"

namespace quadrille::sheets {

inline constexpr int kMaxQuestions = 10'000;
inline constexpr std::array<std::string_view, 3> kLevelNames = {"easy", "medium", "hard"};

struct QuestionPlan {
  std::vector<std::string> kinds;  // taken in turn; empty means all
  std::optional<Level> level;      // without one, the questions go from easy to hard
  int count = 10;
  std::uint64_t seed = 0;
};

// The same plan gives the same questions on every platform. Throws InputError on an unknown kind.
std::vector<Question> make_questions(const QuestionPlan& plan, const Context& context = {});

struct WorksheetOptions {
  Extent page = kA4;
  std::string title = "Nets of a cube";
};

struct WorksheetPages {
  int questions = 0;
  int key = 0;
};

// Throws InputError if the page is too small.
WorksheetPages draw_worksheet(Canvas& canvas, std::span<const Question> questions,
                              const WorksheetOptions& options = {}, const Context& context = {});

}  // namespace quadrille::sheets

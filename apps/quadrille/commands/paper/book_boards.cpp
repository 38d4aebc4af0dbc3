#include "commands/paper/book_boards.hpp"

#include <algorithm>

#include "commands/dominosa/boards.hpp"
#include "commands/dominosa/recipe.hpp"
#include "commands/dominosa/repeats.hpp"
#include "commands/paper/grade_mix.hpp"

namespace quadrille::cli {
namespace {

using sheets::BookOptions;
using sheets::BookPuzzle;
using Puzzles = std::vector<BookPuzzle>;

constexpr int kUsualPuzzles = 60;

// The first option given that only the generator can obey.
std::optional<std::string> generator_option(const Arguments& arguments) {
  for (const Option& option : recipe_options()) {
    if (option.name != "--exclude" && arguments.has(option.name)) return option.name;
  }
  return std::nullopt;
}

// Checks boards, and keeps those that pass.
class Checker {
 public:
  Checker(Invocation& invocation, const Count& usual_allowance)
      : invocation_(invocation),
        allowed_(invocation.arguments().count("--max-solutions").value_or(usual_allowance)) {
    if (allowed_ == 0) throw InputError("--max-solutions must be at least 1");
  }

  void admit(const dominosa::Board& board, const std::string& place) {
    if (std::ssize(puzzles_) == sheets::kMaxBookPuzzles) {
      throw LimitError(
          formatted("the limit for a book is {} puzzles; split the boards into volumes",
                    sheets::kMaxBookPuzzles));
    }
    const dominosa::Report report = check(board, allowed_, invocation_.context());
    if (report.passes) {
      puzzles_.push_back(sheets::book_puzzle(board, report, invocation_.context()));
    } else if (report.verdict == dominosa::Verdict::impossible) {
      refuse(place, "impossible: " + report.reason);
    } else {
      refuse(place, formatted("ambiguous: {} solutions; mend it with 'dominosa repair', or allow "
                              "them with --max-solutions",
                              report.count ? report.count->to_string() : "too many"));
    }
    invocation_.context().on_progress({.detail = plural(boards_seen(), "board") + " checked"});
  }

  void refuse(const std::string& place, const std::string& why) {
    invocation_.say(formatted("{}: {}", place, why));
    ++refused_;
  }

  std::int64_t boards_seen() const { return std::ssize(puzzles_) + refused_; }

  std::optional<Puzzles> result() {
    if (refused_ == 0) return std::move(puzzles_);
    invocation_.say(formatted("{} of {} cannot be printed, so no book was written", refused_,
                              plural(boards_seen(), "board")));
    return std::nullopt;
  }

 private:
  Invocation& invocation_;
  Count allowed_;
  Puzzles puzzles_;
  int refused_ = 0;
};

void mention_spare_pages(Invocation& invocation, int count, int room) {
  if (count >= room) return;
  invocation.say(
      formatted("note: those pages hold {} puzzles; with {}, the rest are for notes", room, count));
}

std::optional<Puzzles> given_puzzles(Invocation& invocation, draw::Canvas& canvas,
                                     const BookOptions& options) {
  Checker checker(invocation, 1);
  RepeatFinder repeats(invocation);
  BoardInputs boards(invocation);

  boards.inputs().for_each([&](const Entry& entry) {
    const dominosa::Board board = boards.board(entry);
    require_legible(canvas, board, options);
    if (const auto* twin = repeats.twin_of(entry, board)) {
      const std::string complaint = formatted("repeats {}:{}", twin->file, twin->line);
      if (invocation.arguments().has("--exclude"))
        return checker.refuse(place_of(entry), complaint);
      invocation.say(formatted("{}: note: {}", place_of(entry), complaint));
    }
    checker.admit(board, place_of(entry));
  });

  std::optional<Puzzles> puzzles = checker.result();
  if (!puzzles || !options.pages) return puzzles;
  const int count = static_cast<int>(puzzles->size());
  const int room = puzzles_to_fill(canvas, *puzzles, options);
  mention_spare_pages(invocation, count, room);
  if (count > room) {
    invocation.say(formatted("note: those pages hold the first {} of the {} boards", room, count));
    puzzles->erase(puzzles->begin() + room, puzzles->end());
  }
  return puzzles;
}

std::optional<Puzzles> generated_puzzles(Invocation& invocation, draw::Canvas& canvas,
                                         const BookOptions& options) {
  const Arguments& arguments = invocation.arguments();
  const Context& context = invocation.context();
  const GradeMix mix = arguments.parsed("--grade", GradeMix::parse).value_or(GradeMix());
  const auto asked = arguments.number("--count", 1, sheets::kMaxBookPuzzles);
  if (asked && mix.total && std::cmp_not_equal(*asked, *mix.total)) {
    throw InputError(
        formatted("--grade adds up to {} puzzles, not {}; drop --count", *mix.total, *asked));
  }
  dominosa::Recipe recipe = read_recipe(invocation);

  // One board of any grade comes quickly, and shows whether the rest will fit.
  recipe.grade.reset();
  recipe.count = 1;
  const dominosa::Board sample = generate(recipe, context).front().board;
  require_legible(canvas, sample, options);
  int count = asked ? static_cast<int>(*asked) : mix.total.value_or(kUsualPuzzles);
  if (options.pages) {
    const dominosa::Report report = check(sample, recipe.max_solutions, context);
    const int room =
        puzzles_to_fill(canvas, std::array{sheets::book_puzzle(sample, report, context)}, options);
    if (!asked) count = std::min(room, sheets::kMaxBookPuzzles);
    mention_spare_pages(invocation, count, room);
  }

  Checker checker(invocation, recipe.max_solutions);
  const auto admit = [&](const dominosa::Puzzle& puzzle) {
    checker.admit(puzzle.board, to_row_form(puzzle.board));
  };
  for (const auto& [grade, share] : mix.scaled_to(count)) {
    recipe.grade = grade;
    recipe.count = share;
    if (share > 0) generate(recipe, admit, context);
  }
  return checker.result();
}

}  // namespace

std::vector<Option> book_board_options() {
  std::vector<Option> options = recipe_options();
  *std::ranges::find(options, "--grade", &Option::name) = {
      "--grade", "GRADES",
      "trivial, basic, hard, extreme or fiendish, or a mix like basic:40,hard:40 (default: any)"};
  std::ranges::find(options, "--count", &Option::name)->help =
      formatted("How many boards to generate (default: {})", kUsualPuzzles);
  options.push_back({"--max-solutions", "K", "Allow boards with up to K solutions (default: 1)"});
  return with_set_options(options);
}

std::optional<Puzzles> book_puzzles(Invocation& invocation, draw::Canvas& canvas,
                                    const BookOptions& options) {
  const Arguments& arguments = invocation.arguments();
  const bool is_named = !arguments.operands.empty() || arguments.has("--text");
  const bool names_set = arguments.has("--sets") || arguments.has("--dominoes");
  const std::optional<std::string> generating = generator_option(arguments);
  if (generating && (is_named || names_set)) {
    throw InputError(formatted("{} is for generated boards; drop it, or {}", *generating,
                               is_named ? "the boards that are given" : "--sets and --dominoes"));
  }

  const bool is_piped = invocation.console().input_is_redirected;
  if (generating && is_piped) {
    invocation.say(
        formatted("note: {} generates the boards, so standard input is not read", *generating));
  }
  // An empty pipe is an error, since it usually means that the command before it failed.
  std::optional<Puzzles> puzzles = is_named || names_set || (is_piped && !generating)
                                       ? given_puzzles(invocation, canvas, options)
                                       : generated_puzzles(invocation, canvas, options);
  if (puzzles) sort_by_difficulty(*puzzles);
  return puzzles;
}

}  // namespace quadrille::cli

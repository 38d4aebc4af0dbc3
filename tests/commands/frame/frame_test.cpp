#include <gmock/gmock.h>

#include "base/format.hpp"
#include "support/program.hpp"

namespace quadrille::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Help, EveryLevelHasAnExample) {
  EXPECT_THAT(run("--help").output, HasSubstr("Examples:\n  quadrille "));
  for (const cli::Group& group : cli::all_groups()) {
    EXPECT_THAT(run(group.name + " --help").output, HasSubstr("Example:"));
    for (const cli::Command& command : group.commands) {
      const std::string words = formatted("{} {}", group.name, command.name);
      const Outcome help = run(words + " -h");
      EXPECT_EQ(help.status, 0);
      EXPECT_THAT(help.output.substr(help.output.find("\nExample")),
                  HasSubstr("quadrille " + words));
    }
  }
  EXPECT_THAT(run("--version").output, testing::MatchesRegex("quadrille [0-9.]+\n"));
}

TEST(Usage, MistakesGetAHint) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"dominos count", "did you mean 'dominosa'?"},
      {"dominosa cuont", "did you mean 'count'?"},
      {"solve", "did you mean 'dominosa solve'?"},
      {"dominosa count --limt=3", "did you mean '--limit'?"},
      {"dominosa count --limit", "--limit needs a value"},
      {"dominosa count --limit x", "--limit: 'x' is not a whole number"},
      {"dominosa count --limit 1 --limit 2", "more than once"},
      {"dominosa count --threads 0", "at least 1"},
      {"dominosa count --timeout nan", "not a time"},
      {"dominosa count --size 7", "like 7x8"},
      {"dominosa count missing.txt", "cannot read missing.txt"},
      {"dominosa convert", "--to FORMAT is required"},
      {"dominosa convert --to png", "use rows, grid"},
      {"dominosa", "Commands:"},
  };
  for (const auto& [command, hint] : cases) {
    const Outcome outcome = run(command, "001/011");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.output, "") << command;
    EXPECT_THAT(outcome.messages, HasSubstr(hint));
  }
}

TEST(BadInput, StopsAfterTheResultsBeforeIt) {
  const std::string input = "001/011\n00/11\n010/101\n";
  const Outcome stopped = run("dominosa count", input);
  EXPECT_EQ(stopped.status, 2);
  EXPECT_EQ(stopped.output, "3\n");
  EXPECT_THAT(stopped.messages, testing::StartsWith("<stdin>:2: the board has 4 cells"));

  const Outcome kept = run("dominosa count --keep-going", input);
  EXPECT_EQ(kept.status, 2);
  EXPECT_THAT(kept.lines(), ElementsAre("3", "error", "0"));
  EXPECT_THAT(run("dominosa count --keep-going --json", input).lines()[1],
              testing::StartsWith(R"({"file":"<stdin>","line":2,"name":null,"error":"the board)"));
}

TEST(Threads, DoNotChangeTheOutput) {
  std::string input;
  for (int i = 0; i < 9000; ++i)
    input += i % 1000 == 7 ? "0/\n" : formatted("{:03b}/{:03b}\n", i % 8, i / 8 % 8);
  const Outcome one = run("dominosa check --json --keep-going --threads 1", input);
  const Outcome several = run("dominosa check --json --keep-going --threads 3", input);
  EXPECT_EQ(one.lines().size(), 9000);
  EXPECT_TRUE(one.output == several.output);
  EXPECT_EQ(one.messages, several.messages);
}

TEST(OutputFiles, AreReplacedOnlyWhenComplete) {
  const ScratchFolder folder;
  const std::string counts = folder.write("counts", "old\n");
  EXPECT_EQ(run("dominosa count -o " + counts, "001/011\n00/11").status, 2);
  EXPECT_EQ(folder.read("counts"), "old\n");
  EXPECT_EQ(run("dominosa count -o " + counts, "001/011").output, "");
  EXPECT_EQ(folder.read("counts"), "3\n");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(OutputFiles, NeverNameAnInput) {
  const ScratchFolder folder;
  const std::string boards = folder.write("boards", "001/011\n");
  std::filesystem::create_symlink(boards, folder.path("link"));
  EXPECT_THAT(run(formatted("dominosa count {} -o {}", boards, folder.path("link"))).messages,
              HasSubstr("is an input"));
  EXPECT_EQ(folder.read("boards"), "001/011\n");
}

TEST(OutputFiles, AFailedWriteIsAnError) {
  EXPECT_EQ(run("dominosa count -o /dev/full", "001/011").status, 2);
  EXPECT_EQ(run("dominosa count -o /no/such/folder/counts", "001/011").status, 2);
}

TEST(Timeout, GivesStatusThreeAndNoAnswer) {
  const Outcome outcome = run("dominosa count --timeout 1e-9", "001/011");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.output, "");
}

}  // namespace
}  // namespace quadrille::test

// Runs the program's commands in this process. For programs made by quadrille_command_tests().
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "commands/groups.hpp"
#include "frame/program.hpp"

namespace quadrille::test {

struct Outcome {
  int status = 0;
  std::string output;
  std::string messages;

  std::vector<std::string> lines() const {
    const auto parts = split(output, '\n');
    return {parts.begin(), parts.end() - 1};
  }
};

inline Outcome run_words(const std::vector<std::string>& words, const std::string& input = "") {
  Outcome outcome;
  std::atomic<bool> cancelled = false;
  const cli::Console console{.input = [&](const Context&) { return bytes_of(input); },
                             .output = [&](std::string_view text) { outcome.output += text; },
                             .messages = [&](std::string_view text) { outcome.messages += text; },
                             .input_is_redirected = !input.empty(),
                             .cancelled = &cancelled};
  outcome.status = static_cast<int>(cli::run_program(cli::all_groups(), words, console));
  return outcome;
}

// The command's words are split at spaces.
inline Outcome run(std::string_view command, const std::string& input = "") {
  const auto words = split(command, ' ');
  return run_words({words.begin(), words.end()}, input);
}

// A folder that goes with the test.
class ScratchFolder {
 public:
  ScratchFolder() : path_(testing::TempDir() + "quadrille-XXXXXX") {
    EXPECT_NE(mkdtemp(path_.data()), nullptr);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path_); }

  std::string path(const std::string& name = "") const { return path_ + "/" + name; }

  // Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
  }

  std::string read(const std::string& name) const {
    std::ifstream file(path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

 private:
  std::string path_;
};

}  // namespace quadrille::test

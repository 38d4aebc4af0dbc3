// For check --exclude: remembers boards, and where each was first seen.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "commands/dominosa/boards.hpp"

namespace quadrille::cli {

class RepeatFinder {
 public:
  struct Twin {
    std::string file;
    std::int64_t line = 0;
  };

  // Starts with the boards of the --exclude files.
  explicit RepeatFinder(Invocation& invocation);

  // The first board that is this one turned, flipped or relabelled. If there is none, gives null
  // and remembers this one.
  const Twin* twin_of(const Entry& entry, const dominosa::Board& board);

 private:
  std::unordered_map<std::string, Twin> first_seen_;
};

}  // namespace quadrille::cli

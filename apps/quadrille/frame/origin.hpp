// Where input comes from: a file, standard input, or the text of --text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frame/invocation.hpp"

namespace quadrille::cli {

struct Origin {
  std::string name;  // for messages
  std::optional<std::string> path;
  std::optional<std::string> text;

  // "-" is standard input.
  static Origin of_path(const std::string& path);

  // The source must not outlive this origin or the invocation. Throws FileError.
  ByteSource open(const Invocation& invocation) const;
};

// A command's FILEs and --text; or standard input, if it has neither.
std::vector<Origin> origins_of(const Arguments& arguments);

}  // namespace quadrille::cli

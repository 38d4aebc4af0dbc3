// The option --box, which several net commands share.
#pragma once

#include <vector>

#include "frame/arguments.hpp"
#include "quadrille/nets/fold.hpp"

namespace quadrille::cli {

// The boxes named, as given. Throws InputError.
inline std::vector<nets::Box> named_boxes(const Arguments& arguments) {
  std::vector<nets::Box> boxes;
  for (const std::string& text : arguments.texts("--box")) boxes.push_back(nets::Box::parse(text));
  return boxes;
}

}  // namespace quadrille::cli

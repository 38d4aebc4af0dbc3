// A book's --grade: "hard", "basic,hard" or "basic:40,hard:40".
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "quadrille/dominosa/reasoning.hpp"

namespace quadrille::cli {

struct GradeMix {
  struct Part {
    std::optional<dominosa::Grade> grade;  // or any
    int share = 1;
  };

  std::vector<Part> parts = {{}};
  std::optional<int> total;  // if the shares were given

  // Throws InputError, or LimitError past the size of a book.
  static GradeMix parse(std::string_view text);

  // The parts, with shares that keep their proportions and add up to `count`.
  std::vector<Part> scaled_to(int count) const;
};

}  // namespace quadrille::cli

// The list of the kinds of question.
#include <array>

#include "sheets/worksheet/question.hpp"

namespace quadrille::sheets {

Question folds_question(Level level, Random& random);
Question opposite_question(Level level, Random& random);
Question edges_question(Level level, Random& random);
Question which_cube_question(Level level, Random& random);

std::span<const Kind> question_kinds() {
  static constexpr std::array kKinds = {
      Kind{"folds", folds_question},
      Kind{"opposite", opposite_question},
      Kind{"edges", edges_question},
      Kind{"which-cube", which_cube_question},
  };
  return kKinds;
}

}  // namespace quadrille::sheets

#include <array>

#include "sheets/worksheet/question.hpp"

// The kinds of question: each one's name, and its function in kinds/.
#define QUADRILLE_KINDS(KIND)         \
  KIND("folds", folds_question)       \
  KIND("opposite", opposite_question) \
  KIND("edges", edges_question)       \
  KIND("which-cube", which_cube_question)

namespace quadrille::sheets {

#define QUADRILLE_DECLARE(name, make) Question make(Level level, Random& random);
QUADRILLE_KINDS(QUADRILLE_DECLARE)
#undef QUADRILLE_DECLARE

std::span<const Kind> question_kinds() {
#define QUADRILLE_KIND(name, make) Kind{(name), (make)},
  static constexpr std::array kKinds = {QUADRILLE_KINDS(QUADRILLE_KIND)};
  return kKinds;
}

}  // namespace quadrille::sheets

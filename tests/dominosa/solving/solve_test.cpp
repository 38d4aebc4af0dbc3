#include "quadrille/dominosa/solve.hpp"

#include "dominosa/planted.hpp"
#include "support/plain_dominosa.hpp"
#include "support/property.hpp"

namespace quadrille::dominosa {
namespace {

RC_GTEST_PROP(Solve, AgreesWithPlainBacktracking, ()) {
  Random random = test::any_random();
  const Board board(planted_board(random.below(6), random));
  RC_ASSERT(count(board) == test::count_plainly(board));
  RC_ASSERT(test::solves(check(board).solutions.at(0), board));
}

}  // namespace
}  // namespace quadrille::dominosa

#include "frame/command.hpp"

namespace quadrille::cli {

Command judge_dominoes_finding();
Command judge_cube_nets();
Command judge_operations_on_grids();

Group judge_group() {
  return {"judge",
          "Answer three classic contest problems in their own formats",
          {judge_dominoes_finding(), judge_cube_nets(), judge_operations_on_grids()}};
}

}  // namespace quadrille::cli

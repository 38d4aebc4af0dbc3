#include "commands/groups.hpp"

namespace quadrille::cli {

// Each is defined in group.cpp of the folder of that name.
Group dominosa_group();
Group grid_group();
Group net_group();
Group judge_group();

std::vector<Group> all_groups() {
  return {
      dominosa_group(),
      net_group(),
      grid_group(),
      judge_group(),
  };
}

}  // namespace quadrille::cli

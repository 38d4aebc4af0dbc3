#include "frame/command.hpp"

namespace quadrille::cli {

Command dominosa_check();
Command dominosa_count();
Command dominosa_solve();
Command dominosa_convert();

Group dominosa_group() {
  return {"dominosa",
          "Split a board of numbers into a set of dominoes",
          {
              dominosa_check(),
              dominosa_count(),
              dominosa_solve(),
              dominosa_convert(),
          }};
}

}  // namespace quadrille::cli

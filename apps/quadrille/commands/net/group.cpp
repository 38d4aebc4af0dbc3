#include "frame/command.hpp"

namespace quadrille::cli {

Command net_check();
Command net_count();
Command net_list();
Command net_boxes();
Command net_status();

Group net_group() {
  return {"net",
          "Fold figures of squares into boxes",
          {
              net_check(),
              net_count(),
              net_list(),
              net_boxes(),
              net_status(),
          }};
}

}  // namespace quadrille::cli

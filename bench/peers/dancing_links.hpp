// A plain baseline: Knuth's Algorithm X on doubly linked lists, branching on the rarest item.
#pragma once

#include <cstdint>

#include "quadrille/dominosa/board.hpp"

namespace quadrille::bench {

std::uint64_t count_with_dancing_links(const dominosa::Board& board);

}  // namespace quadrille::bench

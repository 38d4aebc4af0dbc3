// The search for all nets of one box. With slits it also serves several boxes: it grows on the
// first, which has the fewest nets, and the others are checked on each figure.
#pragma once

#include "nets/search/explorer.hpp"

namespace quadrille::nets {

int count_census_roots(const Search& search);

std::unique_ptr<Explorer> make_census_explorer(const Job& job, const Context& context,
                                               Instructions instructions);

}  // namespace quadrille::nets

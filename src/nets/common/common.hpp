// The search for nets that are common to several boxes, without slits.
#pragma once

#include "nets/search/explorer.hpp"

namespace quadrille::nets {

int count_common_roots(const Search& search);

std::unique_ptr<Explorer> make_common_explorer(const Job& job, const Context& context,
                                               Instructions instructions);

}  // namespace quadrille::nets

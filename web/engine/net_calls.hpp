// What folding a figure and printing its cut-out share.
#pragma once

#include "quadrille/nets/fold.hpp"
#include "request.hpp"

namespace quadrille::web {

// The page's list of ways to fold the figure, which a cut-out names one of by its index.
nets::FoldResult offered_ways(const nets::Figure& figure, const Request& request,
                              const Context& context);

}  // namespace quadrille::web

#pragma once

#include <memory>

#include "quadrille/executor.hpp"

namespace quadrille {

/// An executor with that many threads; 0 means every core that the process may use. The threads
/// start with the first work, so make one and share it. Link quadrille::parallel for it.
std::unique_ptr<Executor> make_threaded_executor(int threads = 0);

}  // namespace quadrille

#include "quadrille/context.hpp"

#include "quadrille/error.hpp"

namespace quadrille {

void Context::throw_if_stopped() const {
  if (cancelled != nullptr && cancelled->load(std::memory_order_relaxed)) {
    throw Stopped("the work was cancelled");
  }
  if (deadline && std::chrono::steady_clock::now() >= *deadline) {
    throw Stopped("the time ran out before the answer was complete; allow more time");
  }
}

}  // namespace quadrille

#include "quadrille/executor.hpp"

namespace quadrille {
namespace {

class SerialExecutor final : public Executor {
 public:
  int threads() const override { return 1; }

  void run(const Source& source) const override {
    while (const Task task = source()) {
      const Delivery deliver = task();
      if (!deliver()) return;
    }
  }
};

}  // namespace

const Executor& serial_executor() {
  static const SerialExecutor executor;
  return executor;
}

}  // namespace quadrille

#pragma once

#include <functional>

namespace quadrille {

/// Runs tasks, perhaps side by side, and delivers their results in the order of the tasks.
class Executor {
 public:
  /// Hands over one task's result. Deliveries run one at a time. Returning false ends the run.
  using Delivery = std::function<bool()>;
  /// Does a piece of work, perhaps on another thread, and returns how to deliver its result.
  using Task = std::function<Delivery()>;
  /// Makes the next task, or an empty one at the end. Calls never overlap each other, but they
  /// may overlap deliveries.
  using Source = std::function<Task()>;

  virtual ~Executor() = default;

  /// How many tasks can run at once.
  virtual int threads() const = 0;

  /// Runs the tasks of `source`, holding only a few per thread at a time. An exception from any
  /// of the three stages is rethrown after all earlier results are delivered. Returns only when
  /// no task is running. A task may call run() again.
  virtual void run(const Source& source) const = 0;
};

/// The executor that runs everything on the calling thread.
const Executor& serial_executor();

}  // namespace quadrille

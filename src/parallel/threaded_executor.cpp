#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <optional>

#include "quadrille/parallel.hpp"

namespace quadrille {
namespace {

// Lets other threads work ahead of one slow task, while it bounds the memory held.
constexpr std::size_t kTasksInFlightPerThread = 8;

// One run() as a three-stage pipeline. An exception travels down it in place of a result, so
// that it surfaces in order.
class Pipeline {
 public:
  explicit Pipeline(const Executor::Source& source) : source_(source) {}

  void run(std::size_t tasks_in_flight) {
    using tbb::filter_mode;
    tbb::parallel_pipeline(
        tasks_in_flight,
        tbb::make_filter<void, Executor::Task>(
            filter_mode::serial_in_order, [this](tbb::flow_control& flow) { return make(flow); }) &
            tbb::make_filter<Executor::Task, Executor::Delivery>(
                filter_mode::parallel, [this](const Executor::Task& task) { return work(task); }) &
            tbb::make_filter<Executor::Delivery, void>(
                filter_mode::serial_in_order,
                [this](const Executor::Delivery& delivery) { deliver(delivery); }));
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  template <class Stage>
  Stage rethrow_later() {
    source_closed_ = true;
    return [failure = std::current_exception()]() ->
           typename Stage::result_type { std::rethrow_exception(failure); };
  }

  Executor::Task make(tbb::flow_control& flow) {
    try {
      Executor::Task task = source_closed_ ? nullptr : source_();
      if (!task) flow.stop();
      return task;
    } catch (...) {
      return rethrow_later<Executor::Task>();
    }
  }

  Executor::Delivery work(const Executor::Task& task) {
    try {
      // Isolation keeps a task that waits on a nested run from picking up one of its siblings.
      return ended_ ? nullptr : tbb::this_task_arena::isolate(task);
    } catch (...) {
      return rethrow_later<Executor::Delivery>();
    }
  }

  void deliver(const Executor::Delivery& delivery) {
    try {
      if (ended_ || tbb::this_task_arena::isolate(delivery)) return;
    } catch (...) {
      failure_ = std::current_exception();
    }
    ended_ = source_closed_ = true;
  }

  const Executor::Source& source_;
  std::atomic<bool> source_closed_ = false;
  std::atomic<bool> ended_ = false;
  std::exception_ptr failure_;
};

class ThreadedExecutor final : public Executor {
 public:
  explicit ThreadedExecutor(int threads) : threads_(threads), arena_(threads) {
    if (threads > tbb::info::default_concurrency()) {
      oversubscription_.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
  }

  int threads() const override { return threads_; }

  void run(const Source& source) const override {
    if (threads_ == 1) return serial_executor().run(source);
    arena_.execute([&] { Pipeline(source).run(kTasksInFlightPerThread * threads_); });
  }

 private:
  int threads_;
  std::optional<tbb::global_control> oversubscription_;
  mutable tbb::task_arena arena_;
};

}  // namespace

std::unique_ptr<Executor> make_threaded_executor(int threads) {
  return std::make_unique<ThreadedExecutor>(threads > 0 ? threads
                                                        : tbb::info::default_concurrency());
}

}  // namespace quadrille

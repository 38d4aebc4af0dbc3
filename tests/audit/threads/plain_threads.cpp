// Stands in for the threaded executor, because ThreadSanitizer cannot see oneTBB's synchronisation.
// It locks no more than an Executor promises, so as to hide no race.
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "quadrille/parallel.hpp"

namespace quadrille {
namespace {

class PlainRun {
 public:
  explicit PlainRun(const Executor::Source& source) : source_(source) {}

  void work() {
    while (!ended_) {
      std::size_t number = 0;
      std::packaged_task<Executor::Delivery()> task(take(number));
      task();
      for (std::size_t turn = 0; (turn = delivered_) != number;) delivered_.wait(turn);
      deliver(task.get_future());
      ++delivered_;
      delivered_.notify_all();
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  // The source's end and its exception become tasks, so that they come in their turn.
  Executor::Task take(std::size_t& number) {
    const std::scoped_lock lock(source_mutex_);
    number = taken_++;
    try {
      if (Executor::Task task = source_closed_ ? nullptr : source_()) return task;
      source_closed_ = true;
      return [] { return [] { return false; }; };
    } catch (...) {
      source_closed_ = true;
      return [failure = std::current_exception()]() -> Executor::Delivery {
        std::rethrow_exception(failure);
      };
    }
  }

  void deliver(std::future<Executor::Delivery> result) {
    try {
      if (ended_ || result.get()()) return;
    } catch (...) {
      failure_ = std::current_exception();
    }
    ended_ = true;
  }

  const Executor::Source& source_;
  std::mutex source_mutex_;
  bool source_closed_ = false;
  std::size_t taken_ = 0;
  std::atomic<std::size_t> delivered_ = 0;
  std::atomic<bool> ended_ = false;
  std::exception_ptr failure_;
};

class PlainThreads final : public Executor {
 public:
  explicit PlainThreads(int threads) : threads_(threads) {}

  int threads() const override { return threads_; }

  void run(const Source& source) const override {
    PlainRun run(source);
    {
      std::vector<std::jthread> others;
      for (int i = 1; i < threads_; ++i) others.emplace_back([&run] { run.work(); });
      run.work();
    }
    run.rethrow_failure();
  }

 private:
  int threads_;
};

}  // namespace

std::unique_ptr<Executor> make_threaded_executor(int threads) {
  constexpr int kDefaultThreads = 4;
  return std::make_unique<PlainThreads>(threads > 0 ? threads : kDefaultThreads);
}

}  // namespace quadrille

#include "work.hpp"

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <future>

#include "quadrille/parallel.hpp"

namespace quadrille::python {
namespace {

class ReleasedGil {
 public:
  ReleasedGil() : state_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;

  // An exiting interpreter ends a daemon thread here by unwinding it, which would abort the
  // process. The thread sleeps instead, as it does by itself from Python 3.14 on.
  ~ReleasedGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      while (true) pause();
    }
  }

 private:
  PyThreadState* state_;
};

// A fork leaves oneTBB's workers behind, perhaps with its locks. So only the first process to
// start them uses them.
bool may_start_workers() {
  static std::atomic<pid_t> owner = 0;
  const pid_t self = getpid();
  pid_t known = 0;
  return owner.compare_exchange_strong(known, self) || known == self;
}

}  // namespace

Call::Call(const Limits& limits) {
  const auto& [threads, seconds, megabytes] = limits;
  if (threads != 1 && may_start_workers()) {
    executor_ = make_threaded_executor(threads);
    context_.executor = executor_.get();
  }
  if (seconds) {
    context_.deadline =
        std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(
                                               std::chrono::duration<double>(*seconds));
  }
  if (megabytes) context_.memory = *megabytes << 20;
  context_.cancelled = &cancelled_;
}

void heed_signals() {
  if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
}

void wait_until(const std::function<bool(std::chrono::milliseconds)>& is_over) {
  constexpr std::chrono::milliseconds kPatience{50};
  while (true) {
    if (const ReleasedGil released; is_over(kPatience)) return;
    heed_signals();
  }
}

void run(const Limits& limits, Length length, const std::function<void(const Context&)>& work) {
  if (length == Length::brief) {
    const Call call({1, std::get<1>(limits), std::get<2>(limits)});
    return work(call.context());
  }
  // Python handles signals on its own thread only, so that one waits while another works.
  Call call(limits);
  std::future<void> done = std::async(std::launch::async, [&] { work(call.context()); });
  try {
    wait_until([&](auto patience) { return done.wait_for(patience) == std::future_status::ready; });
  } catch (...) {
    call.cancel();
    const ReleasedGil released;
    done.wait();
    throw;
  }
  done.get();
}

}  // namespace quadrille::python

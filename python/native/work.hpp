// Runs the library's work without the GIL, within the caller's limits, and heeding Ctrl-C.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <tuple>

#include "quadrille/context.hpp"

namespace quadrille::python {

// Threads (0 for all), seconds, and megabytes.
using Limits = std::tuple<int, std::optional<double>, std::optional<std::uint64_t>>;

// The context of one call. Its clock starts when it is made.
class Call {
 public:
  explicit Call(const Limits& limits);

  const Context& context() const { return context_; }
  void cancel() { cancelled_ = true; }

 private:
  std::unique_ptr<Executor> executor_;
  std::atomic<bool> cancelled_ = false;
  Context context_;
};

// Runs Python's signal handlers, and throws what they raise.
void heed_signals();

// Calls `is_over`, which waits for up to the time given, without the GIL until it returns true.
// In between it heeds signals.
void wait_until(const std::function<bool(std::chrono::milliseconds)>& is_over);

// Whether a signal could have to wait noticeably for the work.
enum class Length : std::uint8_t { brief, any };

// Work on so few cells is over within milliseconds.
constexpr Length length_for(int cells) { return cells <= 64 ? Length::brief : Length::any; }

// `work` may not touch Python objects. Brief work keeps the GIL, and gets one thread.
void run(const Limits& limits, Length length, const std::function<void(const Context&)>& work);

// The same, for work with a result.
template <class Work>
auto compute(const Limits& limits, Length length, const Work& work) {
  std::optional<std::invoke_result_t<Work, const Context&>> result;
  run(limits, length, [&](const Context& context) { result.emplace(work(context)); });
  return std::move(*result);
}

}  // namespace quadrille::python

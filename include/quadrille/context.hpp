#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "quadrille/executor.hpp"

namespace quadrille {

/// How far a long piece of work has come.
struct Progress {
  std::optional<double> share_done;  ///< An estimate from 0 to 1, if there is one.
  std::string detail;                ///< A few words, such as "1200 nets".
};

/// The limits and helpers of a long piece of work. None of them ever changes an answer.
struct Context {
  static constexpr std::uint64_t kDefaultMemory = std::uint64_t{1536} << 20;

  /// Runs the parts that can go side by side. Never null; it outlives the work.
  const Executor* executor = &serial_executor();
  /// The budget for caches and tables, in bytes.
  std::uint64_t memory = kDefaultMemory;
  /// Work that is unfinished by then throws Stopped.
  std::optional<std::chrono::steady_clock::time_point> deadline;
  /// Work throws Stopped soon after this flag is set, from any thread or a signal handler.
  const std::atomic<bool>* cancelled = nullptr;
  /// Told of progress now and then, from any of the executor's threads.
  std::function<void(const Progress&)> on_progress;

  /// Throws Stopped if the work is cancelled or past its deadline. Costs one look at the clock.
  void throw_if_stopped() const;
};

}  // namespace quadrille

#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>
#include <vector>

#include "quadrille/parallel.hpp"

namespace quadrille {
namespace {

enum class Fault { none, source, task, delivery, stop };

// Runs 1000 tasks, of which number 600 has the fault, and records which were delivered.
void run_numbered(const Executor& executor, Fault fault, std::vector<int>& delivered) {
  const auto fail_at = [fault](Fault stage, int number) {
    if (fault == stage && number == 600) throw std::runtime_error("fault");
  };
  int next = 0;
  executor.run([&]() -> Executor::Task {
    fail_at(Fault::source, next);
    if (next == 1000) return nullptr;
    return [&, number = next++]() -> Executor::Delivery {
      fail_at(Fault::task, number);
      return [&, number] {
        fail_at(Fault::delivery, number);
        delivered.push_back(number);
        return fault != Fault::stop || number < 599;
      };
    };
  });
}

std::vector<int> first_numbers(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

class Executors : public testing::TestWithParam<int> {};

TEST_P(Executors, DeliverInOrderUntilToldToStop) {
  for (const Fault fault : {Fault::none, Fault::stop}) {
    std::vector<int> delivered;
    run_numbered(*make_threaded_executor(GetParam()), fault, delivered);
    EXPECT_EQ(delivered, first_numbers(fault == Fault::none ? 1000 : 600));
  }
}

TEST_P(Executors, DeliverEarlierResultsBeforeAnException) {
  for (const Fault fault : {Fault::source, Fault::task, Fault::delivery}) {
    std::vector<int> delivered;
    EXPECT_THROW(run_numbered(*make_threaded_executor(GetParam()), fault, delivered),
                 std::runtime_error);
    EXPECT_EQ(delivered, first_numbers(600));
  }
}

TEST_P(Executors, Nest) {
  const auto executor = make_threaded_executor(GetParam());
  int left = 20;
  std::size_t total = 0;
  executor->run([&]() -> Executor::Task {
    if (left-- == 0) return nullptr;
    return [&]() -> Executor::Delivery {
      std::vector<int> delivered;
      run_numbered(*executor, Fault::none, delivered);
      return [&total, count = delivered.size()] { return (total += count) > 0; };
    };
  });
  EXPECT_EQ(total, 20'000);
}

INSTANTIATE_TEST_SUITE_P(Threads, Executors, testing::Values(1, 2, 5));

}  // namespace
}  // namespace quadrille

#include "listing.hpp"

#include <unistd.h>

#include <condition_variable>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "quadrille/error.hpp"

namespace quadrille::python {

class Listing::Running {
 public:
  Running(const Limits& limits, std::size_t lead, Search search)
      : call_(limits), lead_(lead), thread_([this, all = std::move(search)] { produce(all); }) {}

  // A forked process has a copy of this, but not its thread.
  bool is_inherited() const { return getpid() != process_; }

  std::vector<Item> take() {
    std::vector<Item> items;
    wait_until([&](std::chrono::milliseconds patience) {
      std::unique_lock lock(mutex_);
      if (!changed_.wait_for(lock, patience, [&] { return ended_ || !waiting_.empty(); })) {
        return false;
      }
      items.swap(waiting_);
      if (items.empty() && failure_) std::rethrow_exception(failure_);
      changed_.notify_all();
      return true;
    });
    return items;
  }

  void stop() {
    call_.cancel();
    {
      const std::scoped_lock lock(mutex_);
      closed_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
  }

 private:
  void offer(Item item) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closed_ || waiting_.size() < lead_; });
    if (closed_) throw Stopped("the listing was closed");
    waiting_.push_back(std::move(item));
    if (waiting_.size() == 1) changed_.notify_all();
  }

  void produce(const Search& search) {
    std::exception_ptr failure;
    try {
      search([this](Item item) { offer(std::move(item)); }, call_.context());
    } catch (...) {
      failure = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    failure_ = failure;
    ended_ = true;
    changed_.notify_all();
  }

  Call call_;
  std::size_t lead_;
  pid_t process_ = getpid();
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Item> waiting_;
  std::exception_ptr failure_;
  bool ended_ = false;
  bool closed_ = false;
  std::thread thread_;  // last, since it uses the rest
};

Listing::Listing(Limits limits, std::size_t lead, Search search)
    : limits_(std::move(limits)), lead_(lead), search_(std::move(search)) {}

Listing::Listing(Listing&&) noexcept = default;

Listing::~Listing() {
  close();
  // Its locks are in any state, so even destroying them could block.
  if (running_ && running_->is_inherited()) std::ignore = running_.release();
}

nanobind::list Listing::take() {
  if (search_) running_ = std::make_unique<Running>(limits_, lead_, std::exchange(search_, {}));
  if (!running_) throw Stopped("the listing was closed");
  if (running_->is_inherited()) {
    throw std::runtime_error("this listing began before a fork; start a new one in this process");
  }
  nanobind::list values;
  for (const Item& item : running_->take()) values.append(item());
  return values;
}

void Listing::close() {
  search_ = nullptr;
  if (running_ && !running_->is_inherited()) running_->stop();
}

}  // namespace quadrille::python

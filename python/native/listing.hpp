// Turns a search that calls back into one that Python pulls from. The search runs on a thread of
// its own, which never needs the GIL, and pauses when it is far enough ahead.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <functional>
#include <memory>

#include "work.hpp"

namespace quadrille::python {

class Listing {
 public:
  // Makes an item's Python value, once the GIL is held.
  using Item = std::function<nanobind::object()>;
  // Hands over an item. Throws Stopped once the listing is closed.
  using Offer = std::function<void(Item)>;
  using Search = std::function<void(const Offer&, const Context&)>;

  // The search starts at the first take(), and keeps at most `lead` items waiting.
  Listing(Limits limits, std::size_t lead, Search search);
  Listing(Listing&&) noexcept;
  ~Listing();

  // The waiting items: at least one, or none at the end. Throws what ended the search, after the
  // items before it.
  nanobind::list take();
  // Stops the search and waits for its thread.
  void close();

 private:
  class Running;

  Limits limits_;
  std::size_t lead_;
  Search search_;
  std::unique_ptr<Running> running_;
};

}  // namespace quadrille::python

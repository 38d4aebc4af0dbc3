// A large block of memory. On Linux it asks for huge pages, without which a table of millions
// spends most of its time on page faults and address translation.
#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace quadrille::symmetry {

inline constexpr std::size_t kHugePage = std::size_t{2} << 20;

class Pages {
 public:
  Pages() = default;
  // The bytes are not cleared.
  explicit Pages(std::size_t size);

  char* data() const { return data_.get(); }
  std::size_t size() const { return size_; }

 private:
  struct Release {
    std::align_val_t alignment;
    void operator()(char* data) const { operator delete(data, alignment); }
  };

  std::unique_ptr<char, Release> data_{nullptr, Release{}};
  std::size_t size_ = 0;
};

}  // namespace quadrille::symmetry

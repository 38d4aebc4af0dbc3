#include "symmetry/dedupe/pages.hpp"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace quadrille::symmetry {

Pages::Pages(std::size_t size) : size_(size) {
  const std::align_val_t alignment{size >= kHugePage ? kHugePage : alignof(std::max_align_t)};
  data_ = {static_cast<char*>(operator new(size, alignment)), Release{alignment}};
#if defined(__linux__)
  // This is only advice, so a refusal does no harm.
  if (size >= kHugePage) madvise(data(), size, MADV_HUGEPAGE);
#endif
}

}  // namespace quadrille::symmetry

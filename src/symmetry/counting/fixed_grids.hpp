// How many colourings one permutation of the cells leaves as they are.
#pragma once

#include <cstdint>
#include <span>

#include "base/big_integer.hpp"
#include "quadrille/context.hpp"
#include "symmetry/counting/cycle_index.hpp"

namespace quadrille::symmetry {

// With `kept` colours that are never renamed, and `renamed` that may be: the sum, over all
// renamings, of the colourings that the permutation and the renaming together leave unchanged.
BigInteger fixed_with_renaming(const CycleType& type, std::uint64_t kept, std::uint64_t renamed,
                               const Context& context);

// With cells[i] cells of colour i, in rising order. Throws LimitError if that is out of reach.
BigInteger fixed_using(const CycleType& type, std::span<const std::uint64_t> cells,
                       const Context& context);

inline BigInteger factorial(std::uint64_t n) {
  BigInteger product = 1;
  for (; n > 1; --n) product *= n;
  return product;
}

}  // namespace quadrille::symmetry

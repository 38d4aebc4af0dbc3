// The decimal digits of a huge number, in less than the quadratic time that Boost takes.
#pragma once

#include <string>

#include "base/big_integer.hpp"

namespace quadrille {

// For a value from 0 up.
std::string decimal_digits(const BigInteger& value);

}  // namespace quadrille

// Boost's signed integers of any size. Slow to compile, so most code uses Count instead.
#pragma once

// GCC reports copies past the end in Boost's inlined code, on paths that cannot be taken.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <boost/multiprecision/cpp_int.hpp>
#pragma GCC diagnostic pop

namespace quadrille {

using BigInteger = boost::multiprecision::cpp_int;

}  // namespace quadrille

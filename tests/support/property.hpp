// Property tests: RC_GTEST_PROP, with inputs drawn from a seed that RapidCheck picks and reports.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <cstdint>

#include "base/random.hpp"

namespace quadrille::test {

inline Random any_random() {
  return Random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
}

}  // namespace quadrille::test

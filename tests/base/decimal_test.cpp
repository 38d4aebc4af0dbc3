#include "base/decimal.hpp"

#include "support/property.hpp"

namespace quadrille {
namespace {

RC_GTEST_PROP(DecimalDigits, AgreeWithBoost, ()) {
  Random random = test::any_random();
  BigInteger value = 0;
  for (int words = random.below(1 << random.below(11)); words > 0; --words) {
    value = value << 64 | random.next();
  }
  RC_ASSERT(decimal_digits(value) == value.str());
}

TEST(DecimalDigits, AreRightAroundEachCut) {
  for (const unsigned zeros : {599, 600, 601, 1200, 2400, 9600, 19200, 30000}) {
    const BigInteger power = pow(BigInteger(10), zeros);
    EXPECT_EQ(decimal_digits(power - 1), std::string(zeros, '9'));
    EXPECT_EQ(decimal_digits(power), std::string("1").append(zeros, '0'));
  }
}

}  // namespace
}  // namespace quadrille

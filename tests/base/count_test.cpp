#include "quadrille/count.hpp"

#include <array>

#include "quadrille/error.hpp"
#include "support/property.hpp"

namespace quadrille {
namespace {

constexpr std::uint64_t kLargestWord = ~std::uint64_t{0};

TEST(Count, GrowsPastOneWord) {
  EXPECT_EQ((Count(kLargestWord) + 1).to_string(), "18446744073709551616");
  EXPECT_EQ((Count(kLargestWord) * kLargestWord).to_string(),
            "340282366920938463426481119284349108225");
  EXPECT_EQ((Count(kLargestWord) + 1).to_word(), std::nullopt);
  EXPECT_EQ(((Count(kLargestWord) + 1) * 0).to_word(), 0);
}

TEST(Count, OrdersAcrossSizes) {
  const Count big = Count::parse("18446744073709551616");
  EXPECT_LT(Count(kLargestWord), big);
  EXPECT_GT(big, Count(0));
  EXPECT_LT(big, big + 1);
  EXPECT_EQ(Count::from_words(std::array<std::uint64_t, 3>{0, 1, 0}), big);
}

TEST(Count, ParsesOnlyDecimalDigits) {
  EXPECT_EQ(Count::parse("010"), 10);
  for (const char* text : {"", "-1", "1e3", "0x10"}) EXPECT_THROW(Count::parse(text), InputError);
}

RC_GTEST_PROP(Count, MultiplicationDistributes, ()) {
  Random random = test::any_random();
  const auto draw = [&] { return Count(random.next() >> random.below(64)); };
  const Count a = draw();
  const Count b = draw();
  const Count c = draw();
  RC_ASSERT(a * (b + c) == a * b + a * c);
  RC_ASSERT(Count::parse((a * b * c).to_string()) == c * b * a);
}

}  // namespace
}  // namespace quadrille

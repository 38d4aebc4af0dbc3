#include "quadrille/count.hpp"

#include <limits>
#include <ostream>
#include <utility>

#include "base/big_integer.hpp"
#include "base/decimal.hpp"
#include "base/format.hpp"
#include "quadrille/error.hpp"

namespace quadrille {

struct Count::Big {
  BigInteger value;
};

Count::Count(Big value) {
  if (value.value <= std::numeric_limits<std::uint64_t>::max()) {
    word_ = static_cast<std::uint64_t>(value.value);
  } else {
    big_ = std::make_shared<const Big>(std::move(value));
  }
}

Count::Big Count::widened() const { return big_ ? *big_ : Big{word_}; }

Count Count::parse(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    throw InputError(formatted("{} is not a whole number; use digits only", excerpt(digits)));
  }
  // Boost would take a leading zero for octal.
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  return Count(Big{BigInteger(std::string(digits))});
}

Count Count::from_words(std::span<const std::uint64_t> words) {
  if (words.empty()) return {};
  Big big;
  import_bits(big.value, words.begin(), words.end(), 64, /*msv_first=*/false);
  return Count(std::move(big));
}

std::string Count::to_string() const {
  return big_ ? decimal_digits(big_->value) : std::to_string(word_);
}

Count& Count::add_big(const Count& other) {
  Big sum = widened();
  sum.value += other.widened().value;
  return *this = Count(std::move(sum));
}

Count& Count::operator*=(const Count& other) {
  std::uint64_t product = 0;
  if (!big_ && !other.big_ && !__builtin_mul_overflow(word_, other.word_, &product)) {
    word_ = product;
    return *this;
  }
  Big wide = widened();
  wide.value *= other.widened().value;
  return *this = Count(std::move(wide));
}

std::strong_ordering Count::compare_big(const Count& other) const {
  if (!big_) return std::strong_ordering::less;
  if (!other.big_) return std::strong_ordering::greater;
  return big_->value.compare(other.big_->value) <=> 0;
}

std::ostream& operator<<(std::ostream& stream, const Count& count) {
  return stream << count.to_string();
}

}  // namespace quadrille

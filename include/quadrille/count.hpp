#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace quadrille {

/// A whole number from 0 up, exact at any size. Below 2^64 it allocates nothing.
class Count {
 public:
  /// Zero.
  Count() = default;
  /// Implicit, so that a count compares with a plain number. The value must not be negative.
  Count(std::uint64_t value) : word_(value) {}

  /// Reads decimal digits. Throws InputError on anything else. Time grows with up to the square of
  /// their number.
  static Count parse(std::string_view digits);
  /// The number with these digits in base 2^64, least significant first.
  static Count from_words(std::span<const std::uint64_t> words);

  /// The decimal digits. It stays practical at a million of them.
  std::string to_string() const;
  /// The value, if it is below 2^64.
  std::optional<std::uint64_t> to_word() const {
    return big_ ? std::nullopt : std::optional(word_);
  }

  /// Sums and products are exact. Below 2^64 each is a few instructions.
  Count& operator+=(const Count& other) {
    const std::uint64_t sum = word_ + other.word_;
    if (big_ || other.big_ || sum < word_) return add_big(other);
    word_ = sum;
    return *this;
  }
  Count& operator*=(const Count& other);

  friend Count operator+(Count left, const Count& right) { return left += right; }
  friend Count operator*(Count left, const Count& right) { return left *= right; }
  friend std::strong_ordering operator<=>(const Count& left, const Count& right) {
    return left.big_ || right.big_ ? left.compare_big(right) : left.word_ <=> right.word_;
  }
  friend bool operator==(const Count& left, const Count& right) { return (left <=> right) == 0; }

 private:
  struct Big;
  explicit Count(Big value);
  Big widened() const;
  Count& add_big(const Count& other);
  std::strong_ordering compare_big(const Count& other) const;

  std::uint64_t word_ = 0;
  std::shared_ptr<const Big> big_;  // set exactly when the value needs more than one word
};

/// Writes the decimal digits.
std::ostream& operator<<(std::ostream& stream, const Count& count);

}  // namespace quadrille

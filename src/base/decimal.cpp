// A number is cut in two at a power of ten, again and again. Boost multiplies quickly but divides
// slowly, so each cut multiplies by a reciprocal that is slightly low, and then corrects upwards.
#include "base/decimal.hpp"

#include <span>
#include <vector>

namespace quadrille {
namespace {

constexpr unsigned kPieceDigits = 600;  // Boost's own ways are quicker up to about here
constexpr std::size_t kPlainDivisionBits = 4096;

std::size_t bit_length(const BigInteger& positive) { return msb(positive) + 1; }

// At most 2^(2 * bits) / divisor, and within a few units of it. A step of Newton's method doubles
// the correct bits, and never overshoots.
BigInteger reciprocal(const BigInteger& divisor) {
  const std::size_t bits = bit_length(divisor);
  const BigInteger one = BigInteger(1) << 2 * bits;
  if (bits <= kPlainDivisionBits) return one / divisor;
  const std::size_t dropped = bits / 2 - 16;
  const BigInteger top = (divisor >> dropped) + 1;
  const BigInteger guess = reciprocal(top) << (2 * bits - dropped - 2 * bit_length(top));
  return guess + (guess * (one - divisor * guess) >> 2 * bits);
}

struct Cut {
  BigInteger power;
  BigInteger inverse;
};

// Appends a value below the square of the last power, with leading zeros.
void append_padded(std::string& text, const BigInteger& value, std::span<const Cut> cuts) {
  if (cuts.empty()) {
    const std::string digits = value.str();
    text.append(kPieceDigits - digits.size(), '0') += digits;
    return;
  }
  const auto& [power, inverse] = cuts.back();
  const std::size_t bits = bit_length(power);
  BigInteger high = (value >> bits) * inverse >> bits;
  BigInteger low = value - high * power;
  for (; low >= power; low -= power) ++high;
  append_padded(text, high, cuts.first(cuts.size() - 1));
  append_padded(text, low, cuts.first(cuts.size() - 1));
}

}  // namespace

std::string decimal_digits(const BigInteger& value) {
  std::vector<Cut> cuts;
  for (BigInteger power = pow(BigInteger(10), kPieceDigits); power <= value; power *= power) {
    cuts.push_back({power, reciprocal(power)});
  }
  if (cuts.empty()) return value.str();
  std::string text;
  append_padded(text, value, cuts);
  return text.substr(text.find_first_not_of('0'));
}

}  // namespace quadrille

// Numbers and texts in few bytes: a number takes seven bits a byte, and a text follows its length.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quadrille::symmetry {

inline constexpr unsigned kMoreFollows = 0x80;
inline constexpr std::size_t kMaxNumberBytes = 10;

// Returns the end of what it wrote.
inline char* write_number(char* out, std::uint64_t number) {
  for (; number >= kMoreFollows; number /= kMoreFollows) {
    *out++ = static_cast<char>(number | kMoreFollows);
  }
  *out++ = static_cast<char>(number);
  return out;
}

inline void append_number(std::string& bytes, std::uint64_t number) {
  if (number < kMoreFollows) return bytes.push_back(static_cast<char>(number));
  char digits[kMaxNumberBytes];
  bytes += std::string_view(digits, write_number(digits, number));
}

inline void append_text(std::string& bytes, std::string_view text) {
  append_number(bytes, text.size());
  bytes += text;
}

// These two read what the others wrote, and move `in` past it.
inline std::uint64_t take_number(const char*& in) {
  std::uint64_t number = 0;
  for (std::uint64_t scale = 1;; scale *= kMoreFollows) {
    const auto byte = static_cast<unsigned char>(*in++);
    number += byte % kMoreFollows * scale;
    if (byte < kMoreFollows) return number;
  }
}

inline std::string_view take_text(const char*& in) {
  const auto length = static_cast<std::size_t>(take_number(in));
  in += length;
  return {in - length, length};
}

}  // namespace quadrille::symmetry

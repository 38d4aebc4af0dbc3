#include "base/unicode.hpp"

#include <array>
#include <bit>

namespace quadrille {

char32_t take_code_point(std::string_view& text) {
  constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  const std::string_view whole = text;
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || length > whole.size()) return kReplacementCharacter;

  char32_t point = lead & (0x7F >> length);
  for (const char byte : whole.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return kReplacementCharacter;
    point = point << 6 | (byte & 0x3F);
  }
  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  if (point < kLeastOfLength[length] || point > 0x10FFFF || surrogate) return kReplacementCharacter;
  text = whole.substr(length);
  return point;
}

std::string_view take_character(std::string_view& text) {
  const std::string_view whole = text;
  char32_t last = take_code_point(text);
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t point = take_code_point(rest);
    if (!is_attached(point) && last != kZeroWidthJoiner) break;
    last = point;
  }
  return whole.substr(0, whole.size() - text.size());
}

void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  const int tail = 1 + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80 >> tail) | point >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> (6 * i) & 0x3F));
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (take_code_point(text) == kReplacementCharacter && before - text.size() == 1) return false;
  }
  return true;
}

std::string with_controls_blanked(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    append_utf8(shown, is_control(point) ? ' ' : point);
  }
  return shown;
}

}  // namespace quadrille

// UTF-8, one character at a time.
#pragma once

#include <string>
#include <string_view>

namespace quadrille {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// Removes and returns the first character of non-empty text. A malformed byte is removed alone
// and gives kReplacementCharacter.
char32_t take_code_point(std::string_view& text);

void append_utf8(std::string& text, char32_t point);

bool is_utf8(std::string_view text);

constexpr bool is_control(char32_t point) { return point < ' ' || (point >= 0x7F && point < 0xA0); }

// For names in reports, where a control character would break a line or command the terminal.
std::string with_controls_blanked(std::string_view text);

// Any kind of space that has a width.
constexpr bool is_space(char32_t point) {
  return point == ' ' || point == '\t' || point == '\v' || point == '\f' || point == 0xA0 ||
         point == 0x1680 || (point >= 0x2000 && point <= 0x200A) || point == 0x202F ||
         point == 0x205F || point == 0x3000;
}

// Marks that editors leave in a text, and that show nothing.
constexpr bool is_invisible(char32_t point) {
  constexpr char32_t kDosEndOfFile = 0x1A;
  return point == 0xFEFF || point == 0x200B || point == 0x200E || point == 0x200F ||
         point == 0x2060 || point == kDosEndOfFile;
}

inline constexpr char32_t kZeroWidthJoiner = 0x200D;

// An accent, an emoji's style or skin tone, or a joiner: part of the character before it.
constexpr bool is_attached(char32_t point) {
  return (point >= 0x300 && point <= 0x36F) || point == kZeroWidthJoiner || point == 0x20E3 ||
         (point >= 0xFE00 && point <= 0xFE0F) || (point >= 0x1F3FB && point <= 0x1F3FF);
}

// Removes and returns the first character of non-empty text, with all that is attached to it.
std::string_view take_character(std::string_view& text);

// A letter of the Latin, Greek, Cyrillic, Hebrew, Arabic, Japanese, Chinese or Korean script.
constexpr bool is_letter(char32_t point) {
  const auto within = [point](char32_t first, char32_t last) {
    return point >= first && point <= last;
  };
  return within('A', 'Z') || within('a', 'z') ||
         (within(0xC0, 0x24F) && point != 0xD7 && point != 0xF7) || within(0x391, 0x3C9) ||
         within(0x400, 0x481) || within(0x5D0, 0x5EA) || within(0x621, 0x64A) ||
         within(0x3041, 0x30FA) || within(0x4E00, 0x9FFF) || within(0xAC00, 0xD7A3);
}

}  // namespace quadrille

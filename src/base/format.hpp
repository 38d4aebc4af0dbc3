// Text for people. fmt's formatting code is compiled once, in format.cpp, to keep builds quick.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace quadrille {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

// As fmt::format. The name differs so that lookup never finds std::format beside it.
template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
  return format_arguments(pattern, fmt::make_format_args(values...));
}

// "1 board", "12 boards".
std::string plural(std::int64_t count, std::string_view noun);

// "a", "a or b", "a, b or c", for the conjunction "or".
std::string listed(std::span<const std::string> items, std::string_view conjunction);

// A user's text for a message: in quotes, cut short, and with control characters spelled out.
std::string excerpt(std::string_view text);

}  // namespace quadrille

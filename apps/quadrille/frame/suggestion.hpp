// Help with a mistyped word.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace quadrille::cli {

// "unknown command 'cuont'; did you mean 'count'?"
std::string unknown_word(std::string_view kind, std::string_view word,
                         std::span<const std::string> known);

}  // namespace quadrille::cli

// The value of --solutions.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace quadrille::cli {

// Reads "3..5", "3", "3.." or "..5". Throws InputError.
std::pair<std::uint64_t, std::uint64_t> parse_solution_range(std::string_view text);

}  // namespace quadrille::cli

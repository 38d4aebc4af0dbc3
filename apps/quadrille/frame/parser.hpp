// From the words of a command line to Arguments. The only code that knows CLI11.
#pragma once

#include <span>
#include <string>

#include "frame/arguments.hpp"
#include "frame/command.hpp"

namespace quadrille::cli {

// `words` are those after the command's name. Throws InputError.
Arguments parse_arguments(const Command& command, std::span<const std::string> words);

}  // namespace quadrille::cli

// The text of --help at each level.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "frame/command.hpp"

namespace quadrille::cli {

std::string program_help(std::span<const Group> groups);
std::string group_help(const Group& group);
std::string command_help(const Group& group, const Command& command);

// The parts that the man page and the completions share with the help.
std::string option_term(const Option& option);  // "-o, --output PATH"
std::string option_meaning(const Option& option);
std::string_view first_sentence(std::string_view text);

}  // namespace quadrille::cli

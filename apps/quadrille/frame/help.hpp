// The text of --help at each level.
#pragma once

#include <span>
#include <string>

#include "frame/command.hpp"

namespace quadrille::cli {

std::string program_help(std::span<const Group> groups);
std::string group_help(const Group& group);
std::string command_help(const Group& group, const Command& command);

}  // namespace quadrille::cli

// Finds the command that a command line names, runs it, and turns any failure into a status.
#pragma once

#include <span>
#include <string>

#include "frame/command.hpp"
#include "frame/console.hpp"

namespace quadrille::cli {

// `words` are those after the program's name.
Status run_program(std::span<const Group> groups, std::span<const std::string> words,
                   const Console& console);

}  // namespace quadrille::cli

// The real process: its streams and its signals.
#pragma once

#include "frame/console.hpp"

namespace quadrille::cli {

// From now on the first Ctrl-C, SIGTERM or SIGHUP cancels the work, and a second one kills.
Console process_console();

// If a signal cancelled the work, dies of it, so that a calling script stops as well.
void die_if_interrupted();

}  // namespace quadrille::cli

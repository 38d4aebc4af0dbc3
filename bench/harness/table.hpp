// Markdown tables on standard output, a row at a time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quadrille::bench {

void print_table_head(std::string_view title, const std::vector<std::string>& columns);
void print_row(const std::vector<std::string>& cells);

// Three significant digits and a unit: "1.25 µs".
std::string time_text(double seconds);
// A peer's time, and how many times ours it is: "50.1 µs (40×)".
std::string peer_text(double theirs, double ours);

}  // namespace quadrille::bench

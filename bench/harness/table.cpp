#include "harness/table.hpp"

#include <cstdio>

#include "base/format.hpp"

namespace quadrille::bench {
namespace {

std::string three_digits(double value) {
  const int decimals = 2 - (value >= 10 ? 1 : 0) - (value >= 100 ? 1 : 0);
  return formatted("{:.{}f}", value, decimals);
}

}  // namespace

void print_table_head(std::string_view title, const std::vector<std::string>& columns) {
  std::fputs(formatted("\n## {}\n\n", title).c_str(), stdout);
  print_row(columns);
  print_row(std::vector<std::string>(columns.size(), "---"));
}

void print_row(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) line += formatted(" {} |", cell);
  std::puts(line.c_str());
  std::fflush(stdout);
}

std::string time_text(double seconds) {
  if (seconds >= 1) return three_digits(seconds) + " s";
  return seconds >= 1e-3 ? three_digits(seconds * 1e3) + " ms"
                         : three_digits(seconds * 1e6) + " µs";
}

std::string peer_text(double theirs, double ours) {
  return formatted("{} ({}×)", time_text(theirs), three_digits(theirs / ours));
}

}  // namespace quadrille::bench

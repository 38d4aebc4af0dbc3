#include "peers/plain_dedupe.hpp"

#include <array>
#include <unordered_set>

#include "base/text.hpp"
#include "grid/canonical/view.hpp"

namespace quadrille::bench {
namespace {

void rename_in_order(std::string& cells) {
  std::array<char, 256> names{};
  char last_name = 0;
  for (char& cell : cells) {
    char& name = names[static_cast<unsigned char>(cell)];
    if (name == 0) name = ++last_name;
    cell = name;
  }
}

}  // namespace

std::string dedupe_plainly(std::string_view lines, bool relabel) {
  std::unordered_set<std::string> seen;
  std::string kept;
  std::string cells;
  std::string image;
  std::string least;
  for (const std::string_view line : split(trimmed(lines, "\n"), '\n')) {
    cells = line;
    const auto rows = static_cast<int>(std::erase(cells, '/') + 1);
    const Size size{rows, static_cast<int>(cells.size()) / rows};
    const Size shape = fewest_rows(size, kMoves);
    least.clear();
    for (const Move move : kMoves) {
      if (apply(move, size) != shape) continue;
      image.resize(cells.size());
      char* next = image.data();
      const char* source = cells.data();
      View(size, {move}).for_each([&](int index) { *next++ = source[index]; });
      if (relabel) rename_in_order(image);
      if (least.empty() || image < least) least = image;
    }
    least += static_cast<char>(shape.rows);
    if (seen.insert(least).second) kept.append(line) += '\n';
  }
  return kept;
}

}  // namespace quadrille::bench

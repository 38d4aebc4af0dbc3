// Lists of nets, from the library and from the plain enumerator.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "peers/plain_nets.hpp"
#include "quadrille/nets/search.hpp"

namespace quadrille::test {

using Lines = std::vector<std::string>;

inline Lines listed_nets(const nets::Search& search, const Context& context = {},
                         std::size_t limit = SIZE_MAX) {
  Lines lines;
  const auto keep = [&](std::string_view net) {
    lines.emplace_back(net);
    return lines.size() < limit;
  };
  list_nets(search, keep, context);
  return lines;
}

inline Lines sorted(Lines lines) {
  std::sort(lines.begin(), lines.end());
  return lines;
}

// Sorted. Several tests want the same list, so each is made once.
inline const Lines& plain_list(const nets::Box& box, bool slits = false) {
  static std::map<std::pair<nets::Box, bool>, Lines> lists;
  Lines& lines = lists[{box, slits}];
  if (lines.empty()) {
    const std::set<std::string> found = bench::plain_nets(box, slits);
    lines.assign(found.begin(), found.end());
  }
  return lines;
}

}  // namespace quadrille::test

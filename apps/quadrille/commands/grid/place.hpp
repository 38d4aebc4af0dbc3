// Where an item stands: enough to point at it in a report, long after it was read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frame/answers.hpp"

namespace quadrille::cli {

struct Place {
  std::string_view file;
  std::int64_t line = 0;
  std::string name;
  std::optional<PairPlace> pair;

  // A pair whose task has no name takes that of its file.
  static Place of(const Entry& entry);

  // "file:line (name)".
  std::string text() const;
  // `file`, `line` and `name`; and `task`, `split` and `pair` for a pair of a task.
  Json json() const;
};

// Writes places in a few bytes each, by numbering their files.
class PlaceCodec {
 public:
  // The bytes are valid until the next call.
  std::string_view pack(const Place& place);
  Place unpack(std::string_view bytes) const;

 private:
  std::vector<std::string_view> files_;
  std::string bytes_;
};

}  // namespace quadrille::cli

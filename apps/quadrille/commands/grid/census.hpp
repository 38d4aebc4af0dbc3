// Counts the grids and shapes that were read, and doubts those that may be misread. A file of
// flattened grids, one a line, looks just like one large grid; read so, it would match nothing,
// and a check for leaks would pass without having compared anything.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "frame/inputs.hpp"

namespace quadrille::cli {

// A grid whose shape the reader had to assume: the only one in its file, or one bare row.
struct Assumed {
  std::string_view file;
  std::int64_t line = 0;
  Size size;
};

class Census {
 public:
  void add(const Entry& entry);
  // The entry had a twin, which a misread file would hardly have.
  void confirm(const Entry& entry);
  // Call this after the last entry.
  void finish() { end_file(); }

  std::int64_t items() const { return items_; }
  // "12 grids (10 of 9x9, 2 of 4x4)".
  std::string text() const;

  const std::vector<Assumed>& assumed() const { return assumed_; }
  // The shapes of all other grids.
  const std::set<Size>& sure_shapes() const { return sure_shapes_; }
  // The first block of lines of each shape. Blank lines may only part runs of flattened grids.
  const std::map<Size, Assumed>& blocks() const { return blocks_; }

 private:
  void note_shape(const Entry& entry);
  void end_file();

  std::int64_t items_ = 0;
  std::int64_t pairs_ = 0;
  std::map<Size, std::int64_t> shapes_;
  std::set<Size> sure_shapes_;
  Size last_sure_;  // saves a search of them for most grids
  std::vector<Assumed> assumed_;
  std::map<Size, Assumed> blocks_;
  std::set<int> bare_widths_;
  const char* file_ = nullptr;    // tells one input from the next, even of the same name
  std::optional<Assumed> alone_;  // the file's first grid, until a second one comes
};

struct Doubt {
  Assumed grid;
  std::string text() const;
};

// A shape that was assumed and that nothing bears out, if there is one.
std::optional<Doubt> find_doubt(const Census& first, const Census& second);

}  // namespace quadrille::cli

// Makes a grid of the lines of one block, and names the line at fault if they make none.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grid/reading/row.hpp"

namespace quadrille {

struct BlockRow {
  Row row;
  std::string text;
  std::int64_t line;
};

// `size` is the shape that a header or the user gave. Throws LineError.
SymbolGrid build_block(const std::vector<BlockRow>& rows, std::optional<Size> size,
                       const Dialect& dialect);

}  // namespace quadrille

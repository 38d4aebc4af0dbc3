// Tells a title from a row. The two overlap, since cells can be letters, so a line is judged
// beside a neighbouring row. When in doubt it is a row: that ends in a message, not in lost cells.
#pragma once

#include <string_view>

#include "grid/reading/row.hpp"

namespace quadrille {

// Whether two letters stand side by side somewhere in the text.
bool has_word(std::string_view text);

// Whether some run of the text between spaces has many digits or slashes, as a grid would.
bool looks_like_cells(std::string_view text);

// Whether `line` is a title. `row` is the next or the last row, or null if there is none, and
// `touching` says that no blank line lies between them.
bool is_title(const Row& line, const Row* row, bool touching, const Dialect& dialect);

}  // namespace quadrille

// A pasted page of contest examples has any text around its arrays.
#pragma once

#include <string_view>

#include "grid/reading/source.hpp"

namespace quadrille {

// Whether the text starts with an array like {"01", "10"}.
bool is_contest_array(std::string_view text);

// Whether the first waiting line is prose, and such an array comes within a page of it.
bool opens_page_of_examples(Source& source);

// Whether a line of such a page holds an item, or was meant to.
bool is_item_among_prose(std::string_view line, const Dialect& dialect);

// Drops the first waiting line, with a note if it looks like a row. Throws InputError if it is
// the rest of an array.
void skip_prose(Source& source);

}  // namespace quadrille

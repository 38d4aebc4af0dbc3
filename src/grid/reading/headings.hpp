// The lines that may stand over a block: a title and a size header.
#pragma once

#include <optional>

#include "grid/reading/row.hpp"
#include "grid/reading/source.hpp"

namespace quadrille {

// Whether the line so many places ahead is a size header, sound or not.
bool is_size_header(Source& source, std::size_t ahead);

// The size that the first waiting line gives, if it is a header. Throws as checked_size().
std::optional<Size> size_header(Source& source);

// Whether the first waiting line, which reads as `row`, is a title.
bool is_first_line_title(Source& source, const Row& row);

}  // namespace quadrille

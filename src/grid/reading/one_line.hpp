// Lines that hold a whole grid: the row form and the subject's codes, perhaps beside a label.
#pragma once

#include <string_view>

#include "grid/reading/dialect.hpp"
#include "grid/reading/item.hpp"

namespace quadrille {

// Sets the item's grid and layout, and its name if the line has one. Returns false if the line
// is something else, such as a title. Throws InputError if it is such a line with a fault.
bool read_one_line(std::string_view line, const Dialect& dialect, Item& item);

// The same for a line that must hold a code in that format. Throws InputError if it does not.
void read_code_line(std::string_view line, std::string_view format, const Dialect& dialect,
                    Item& item);

// Whether read_one_line() would read the line or refuse it.
bool is_one_line_item(std::string_view line, const Dialect& dialect);

// The first cell that the dialect does not allow, or -1.
int first_bad_cell(const SymbolGrid& grid, const Dialect& dialect);

}  // namespace quadrille

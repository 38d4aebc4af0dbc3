// What spreadsheets do to cells.
#pragma once

#include <string>
#include <string_view>

namespace quadrille {

// "12" for 12.0, 12. or 1.200e+01, as spreadsheets and NumPy write it. Any other cell is unchanged.
std::string_view as_whole_number(std::string_view cell, std::string& storage);

// Throws InputError if a cell of the line is a failure with a slash, like #N/A.
void refuse_failed_cell(std::string_view line);

// Throws InputError if the text is a long number that a spreadsheet rounded, like 5.4E+55.
void refuse_rounded_number(std::string_view text);

inline constexpr std::string_view kDroppedZerosCure =
    "if a spreadsheet dropped leading zeros, format those cells as text and enter them again";

}  // namespace quadrille

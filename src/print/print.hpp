// PDF and PNG, through Cairo and Pango. This library is optional in the build.
#pragma once

#include <memory>

#include "draw/canvas.hpp"

namespace quadrille::print {

// One file of any number of pages, with its fonts embedded. On one machine, the same drawing
// gives the same bytes. Throws InputError if the document's font is not installed.
std::unique_ptr<draw::Canvas> make_pdf_canvas(const draw::Document& document);

// A picture a page, on white. Throws as above.
std::unique_ptr<draw::Canvas> make_png_canvas(const draw::Document& document, int dots_per_inch);

}  // namespace quadrille::print

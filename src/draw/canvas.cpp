#include "draw/canvas.hpp"

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "quadrille/error.hpp"

namespace quadrille::draw {

void require_printable(std::string_view text) {
  if (!is_utf8(text)) throw InputError(formatted("{} is not UTF-8; type it again", excerpt(text)));
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    if (is_control(point) || point == 0xFFFE || point == 0xFFFF) {
      throw InputError(formatted("{} holds the control character U+{:04X}; remove it",
                                 excerpt(text), static_cast<std::uint32_t>(point)));
    }
  }
}

}  // namespace quadrille::draw

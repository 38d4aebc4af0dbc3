// The one drawing interface. Every sheet is made of these few calls, so it looks the same in SVG,
// PDF and PNG.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "draw/geometry.hpp"

namespace quadrille::draw {

// 0xRRGGBB.
enum class Colour : std::uint32_t { black = 0x000000, white = 0xFFFFFF };

// Lines have round ends and corners. With a gap, a line is dashed; a dash of 0 is a dot.
struct Pen {
  double width = 0;
  Colour colour = Colour::black;
  double dash = 0;
  double gap = 0;
};

struct Font {
  double size = 0;  // the em, in millimetres
  bool bold = false;
  bool serif = false;
  Colour colour = Colour::black;
};

enum class Align : std::uint8_t { left, centre, right };

// What a back end needs to know beside the drawing.
struct Document {
  std::string title;
  std::string author;
  std::string font;  // a family to use instead of DejaVu, or empty
};

class Canvas {
 public:
  virtual ~Canvas() = default;

  // Starts a page. Throws LimitError if it is too large for the format.
  virtual void begin_page(Extent size) = 0;
  // Puts what follows, up to the next layer or page, in a named layer if the format has layers.
  virtual void begin_layer(std::string_view name) = 0;

  // Where parts of the path overlap, they leave a hole.
  virtual void fill(const Path& path, Colour colour) = 0;
  virtual void stroke(const Path& path, const Pen& pen) = 0;
  // One line of plain text, with `at` on its baseline. Throws InputError if it cannot be shown.
  virtual void write(std::string_view text, Point at, const Font& font, Align align) = 0;
  // How wide write() makes the text. Needs no page, and throws as write() does.
  virtual double width_of(std::string_view text, const Font& font) = 0;

  // Ends the drawing and gives the files' bytes: one file a page, or one in all for PDF.
  virtual std::vector<std::string> finish() = 0;
};

// For back ends: throws InputError unless the text is UTF-8 without control characters.
void require_printable(std::string_view text);

}  // namespace quadrille::draw

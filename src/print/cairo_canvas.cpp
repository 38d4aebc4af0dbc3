// The canvas on Cairo. PDF and PNG differ only in how pages begin and end.
#include <cairo-pdf.h>

#include <algorithm>
#include <cmath>
#include <new>

#include "base/format.hpp"
#include "print/print.hpp"
#include "print/typesetter.hpp"
#include "quadrille/error.hpp"

namespace quadrille::print {
namespace {

using draw::Path;
using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

void require_success(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw FileError(formatted("Cairo could not draw the page: {}", cairo_status_to_string(status)));
}

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned int count) {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;  // an exception must not pass through C
  }
}

class CairoCanvas : public draw::Canvas {
 public:
  explicit CairoCanvas(const draw::Document& document) : typesetter_(document.font) {}

  void begin_layer(std::string_view /*name*/) override {}

  void fill(const Path& path, draw::Colour colour) override {
    trace(path);
    use(colour);
    cairo_fill(cairo());
  }

  void stroke(const Path& path, const draw::Pen& pen) override {
    const std::array dashes = {pen.dash, pen.gap};
    trace(path);
    use(pen.colour);
    cairo_set_line_width(cairo(), pen.width);
    cairo_set_dash(cairo(), dashes.data(), pen.gap > 0 ? 2 : 0, 0);
    cairo_stroke(cairo());
  }

  void write(std::string_view text, draw::Point at, const draw::Font& font,
             draw::Align align) override {
    if (align == draw::Align::centre) at.x -= width_of(text, font) / 2;
    if (align == draw::Align::right) at.x -= width_of(text, font);
    use(font.colour);
    typesetter_.show(cairo(), text, at, font);
  }

  double width_of(std::string_view text, const draw::Font& font) override {
    return typesetter_.width_of(text, font);
  }

 protected:
  cairo_t* cairo() const { return cairo_.get(); }

  void draw_on(cairo_surface_t* surface, double units_per_millimetre) {
    cairo_.reset(cairo_create(surface));
    cairo_scale(cairo(), units_per_millimetre, units_per_millimetre);
    cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
    cairo_set_fill_rule(cairo(), CAIRO_FILL_RULE_EVEN_ODD);
  }

  // Whether a page was being drawn.
  bool stop_drawing() {
    if (!cairo_) return false;
    require_success(cairo_status(cairo()));
    cairo_.reset();
    return true;
  }

  void use(draw::Colour colour) const {
    const auto part = [&](int shift) {
      return (static_cast<std::uint32_t>(colour) >> shift & 0xFF) / 255.0;
    };
    cairo_set_source_rgb(cairo(), part(16), part(8), part(0));
  }

 private:
  void trace(const Path& path) const {
    cairo_new_path(cairo());
    for (const Path::Step& step : path.steps()) {
      const auto& [a, b, c] = step.storage;
      switch (step.verb) {
        case Path::Verb::move: cairo_move_to(cairo(), a.x, a.y); break;
        case Path::Verb::line: cairo_line_to(cairo(), a.x, a.y); break;
        case Path::Verb::curve: cairo_curve_to(cairo(), a.x, a.y, b.x, b.y, c.x, c.y); break;
        case Path::Verb::close: cairo_close_path(cairo()); break;
      }
    }
  }

  Typesetter typesetter_;
  Owned<cairo_t, cairo_destroy> cairo_;
};

class PdfCanvas final : public CairoCanvas {
 public:
  explicit PdfCanvas(const draw::Document& document)
      : CairoCanvas(document),
        surface_(cairo_pdf_surface_create_for_stream(append_bytes, &bytes_, 1, 1)) {
    describe(CAIRO_PDF_METADATA_TITLE, document.title);
    describe(CAIRO_PDF_METADATA_AUTHOR, document.author);
    describe(CAIRO_PDF_METADATA_CREATOR, "Quadrille");
    // Today's date would make the same book differ from run to run.
    describe(CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  }
  PdfCanvas(const PdfCanvas&) = delete;
  PdfCanvas& operator=(const PdfCanvas&) = delete;
  // The base class may hold the surface longer than bytes_ lasts.
  ~PdfCanvas() override { cairo_surface_finish(surface_.get()); }

  void begin_page(draw::Extent size) override {
    constexpr double kLongestSide = 200 * draw::kInch;
    if (std::max(size.width, size.height) > kLongestSide) {
      throw LimitError(formatted(
          "the page would be {:.0f} by {:.0f} mm, and PDF's limit is {:.0f} mm; draw it smaller",
          size.width, size.height, kLongestSide));
    }
    end_page();
    cairo_pdf_surface_set_size(surface_.get(), size.width / draw::kPoint,
                               size.height / draw::kPoint);
    draw_on(surface_.get(), 1 / draw::kPoint);
  }

  std::vector<std::string> finish() override {
    end_page();
    cairo_surface_finish(surface_.get());
    require_success(cairo_surface_status(surface_.get()));
    return {std::move(bytes_)};
  }

 private:
  void describe(cairo_pdf_metadata_t field, const std::string& text) {
    draw::require_printable(text);
    if (!text.empty()) cairo_pdf_surface_set_metadata(surface_.get(), field, text.c_str());
  }

  void end_page() {
    if (stop_drawing()) cairo_surface_show_page(surface_.get());
  }

  std::string bytes_;
  Surface surface_;
};

class PngCanvas final : public CairoCanvas {
 public:
  PngCanvas(const draw::Document& document, int dots_per_inch)
      : CairoCanvas(document), scale_(dots_per_inch / draw::kInch) {}

  void begin_page(draw::Extent size) override {
    constexpr double kLongestSide = 16'000;
    const double width = std::ceil(size.width * scale_);
    const double height = std::ceil(size.height * scale_);
    if (std::max(width, height) > kLongestSide) {
      throw LimitError(formatted(
          "the picture would be {:.0f} by {:.0f} pixels, and the limit is {:.0f} a side; lower "
          "--dpi, or write SVG",
          width, height, kLongestSide));
    }
    end_page();
    surface_.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width),
                                              static_cast<int>(height)));
    draw_on(surface_.get(), scale_);
    use(draw::Colour::white);
    cairo_paint(cairo());
  }

  std::vector<std::string> finish() override {
    end_page();
    return std::move(pictures_);
  }

 private:
  void end_page() {
    if (!stop_drawing()) return;
    require_success(
        cairo_surface_write_to_png_stream(surface_.get(), append_bytes, &pictures_.emplace_back()));
  }

  double scale_;
  Surface surface_;
  std::vector<std::string> pictures_;
};

}  // namespace

std::unique_ptr<draw::Canvas> make_pdf_canvas(const draw::Document& document) {
  return std::make_unique<PdfCanvas>(document);
}

std::unique_ptr<draw::Canvas> make_png_canvas(const draw::Document& document, int dots_per_inch) {
  return std::make_unique<PngCanvas>(document, dots_per_inch);
}

}  // namespace quadrille::print

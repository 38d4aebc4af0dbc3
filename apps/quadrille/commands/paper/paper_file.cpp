#include "commands/paper/paper_file.hpp"

#include <unistd.h>

#include <cctype>

#include "draw/svg.hpp"
#include "print/print.hpp"
#include "sheets/layout/flow.hpp"
#include "sheets/layout/lengths.hpp"

namespace quadrille::cli {
namespace {

#ifdef QUADRILLE_PRINT
constexpr bool kCanPrint = true;
#else
constexpr bool kCanPrint = false;
#endif

constexpr int kMaxItems = 10'000;

std::string ending_of(const std::string& path, Formats formats) {
  const std::size_t dot = path.rfind('.');
  std::string ending = dot == std::string::npos ? "" : path.substr(dot + 1);
  for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const bool is_picture = ending == "svg" || ending == "png";
  if (ending == "pdf" || (is_picture && formats == Formats::any)) return ending;
  throw InputError(formatted("-o cannot be {}; give a name that ends in {}", excerpt(path),
                             formats == Formats::any ? ".svg, .png or .pdf" : ".pdf"));
}

std::unique_ptr<draw::Canvas> canvas_for(const std::string& ending, const Arguments& arguments,
                                         draw::Document document) {
  sheets::require_short_title(document.title);
  document.title = sheets::on_one_line(document.title);
  document.author = sheets::on_one_line(document.author);
  document.font = arguments.text("--font").value_or("");
  [[maybe_unused]] const auto dpi =
      static_cast<int>(arguments.number("--dpi", 10, 2400).value_or(150));
  if (ending == "svg") return draw::make_svg_canvas(document);
  if constexpr (kCanPrint) {
    return ending == "pdf" ? print::make_pdf_canvas(document)
                           : print::make_png_canvas(document, dpi);
  }
  throw InputError(
      "this program was built without Cairo and Pango, so it writes only SVG; for PDF and PNG, "
      "build it with -DQUADRILLE_PRINT=ON");
}

}  // namespace

std::vector<Option> with_paper_options(std::vector<Option> options, Formats formats) {
  const bool is_pdf = formats == Formats::only_pdf;
  options.push_back({"--font", "NAME", "An installed font family to use (default: DejaVu)"});
  if (!is_pdf) options.push_back({"--dpi", "N", "A PNG's pixels to the inch (default: 150)"});
  options.push_back({.name = "--output",
                     .value = "PATH",
                     .help = is_pdf
                                 ? "The PDF to write, replaced only when complete"
                                 : "The .svg, .png or .pdf to write, replaced only when complete",
                     .required = true,
                     .alias = "-o"});
  return options;
}

Option page_option() {
  return {"--page", "SIZE", "a4 (the default), a5, letter, or a size like 6x9in or 148x210mm"};
}

draw::Extent page_size(const Arguments& arguments) {
  return arguments.parsed("--page", sheets::parse_page).value_or(sheets::kA4);
}

PaperFile::PaperFile(Invocation& invocation, Formats formats, draw::Document document)
    : invocation_(invocation),
      path_(invocation.arguments().text("--output").value_or("")),
      ending_(ending_of(path_, formats)),
      canvas_(canvas_for(ending_, invocation.arguments(), std::move(document))),
      file_(path_) {}

void PaperFile::add_item(const std::function<void(draw::Canvas&)>& draw) {
  if (items_ == kMaxItems) {
    throw LimitError(formatted("the limit for one PDF is {} items; split the input", kMaxItems));
  }
  if (items_ > 0 && !holds_many_pages()) {
    throw InputError(
        formatted("a second item starts here, and {} holds one picture; write a .pdf, which gives "
                  "each a page",
                  path_));
  }
  invocation_.context().throw_if_stopped();
  draw(*canvas_);
  ++items_;
}

void PaperFile::save() {
  file_.write(canvas_->finish().at(0));
  invocation_.flush();
  invocation_.context().throw_if_stopped();
  file_.commit();
}

Status PaperFile::save_after(Status status) {
  const bool keeps_going = invocation_.arguments().has("--keep-going");
  if (status == Status::done || (keeps_going && items_ > 0 && access(path_.c_str(), F_OK) != 0)) {
    save();
  } else {
    invocation_.say(formatted("{} was not written", path_));
  }
  return status;
}

}  // namespace quadrille::cli

// The file that a drawing command writes, and the options that those commands share.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "frame/invocation.hpp"

namespace quadrille::cli {

enum class Formats : std::uint8_t { any, only_pdf };

// The command's own options, followed by -o, --font and, for pictures, --dpi.
std::vector<Option> with_paper_options(std::vector<Option> options, Formats formats);

Option page_option();
draw::Extent page_size(const Arguments& arguments);

// SVG, PNG or PDF, by the ending of -o. An old file is untouched until save().
class PaperFile {
 public:
  // Throws if the ending is wrong, or the file cannot be written.
  PaperFile(Invocation& invocation, Formats formats, draw::Document document = {});

  draw::Canvas& canvas() { return *canvas_; }
  const std::string& path() const { return path_; }
  bool holds_many_pages() const { return ending_ == "pdf"; }

  // Calls `draw` to add pages. Throws if the file cannot hold any more.
  void add_item(const std::function<void(draw::Canvas&)>& draw);

  // Puts the file in place, once the command's other output is safely written.
  void save();
  // The same after a run over items. With --keep-going, the good ones go into a new file; but a
  // run that failed never replaces an old one.
  Status save_after(Status status);

 private:
  Invocation& invocation_;
  std::string path_;
  std::string ending_;
  std::unique_ptr<draw::Canvas> canvas_;
  OutputFile file_;
  int items_ = 0;
};

}  // namespace quadrille::cli

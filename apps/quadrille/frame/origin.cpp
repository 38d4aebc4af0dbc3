#include "frame/origin.hpp"

namespace quadrille::cli {

Origin Origin::of_path(const std::string& path) {
  return path == "-" ? Origin{"<stdin>"} : Origin{path, path};
}

ByteSource Origin::open(const Invocation& invocation) const {
  if (text) return bytes_of(*text);
  const Context& context = invocation.context();
  return path ? read_file(*path, context) : invocation.console().input(context);
}

std::vector<Origin> origins_of(const Arguments& arguments) {
  std::vector<Origin> origins;
  for (const std::string& path : arguments.operands) origins.push_back(Origin::of_path(path));
  const std::vector<std::string> texts = arguments.texts("--text");
  for (std::size_t i = 0; i < texts.size(); ++i) {
    origins.push_back(
        {.name = i == 0 ? "<text>" : formatted("<text {}>", i + 1), .text = texts[i]});
  }
  if (origins.empty()) origins.push_back(Origin::of_path("-"));
  return origins;
}

}  // namespace quadrille::cli

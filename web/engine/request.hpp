// The arguments of one call from the page.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace quadrille::web {

// Reading a field throws InputError if it is malformed. A missing field is empty.
class Request {
 public:
  // Names and values alternate, each as LENGTH:BYTES, so no text needs escaping.
  // The bytes must outlive the request.
  explicit Request(std::string_view bytes);

  std::string_view text(std::string_view name) const;
  bool flag(std::string_view name) const { return text(name) == "true"; }
  std::uint64_t number(std::string_view name, std::uint64_t most = UINT64_MAX) const;
  int small_number(std::string_view name) const;

 private:
  std::map<std::string_view, std::string_view> fields_;
};

}  // namespace quadrille::web

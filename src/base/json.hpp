// Builds one line of JSON output. Reports are written by the million, so no tree is built.
#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "quadrille/count.hpp"

namespace quadrille {

// A JSON value, held as its text.
class Json {
 public:
  Json(std::nullptr_t = nullptr) : text_("null") {}
  Json(std::same_as<bool> auto value) : text_(value ? "true" : "false") {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  Json(Integer value) : text_(std::to_string(value)) {}
  Json(double value);
  Json(std::string_view text);
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const std::string& text) : Json(std::string_view(text)) {}
  // Counts outgrow every JSON number, so they are decimal strings.
  Json(const Count& count) : Json(count.to_string()) {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

  static Json object() { return with_text("{}"); }
  static Json array() { return with_text("[]"); }
  template <std::ranges::range Range, class Convert>
  static Json array(const Range& items, Convert convert) {
    Json list = array();
    for (const auto& item : items) list.push(convert(item));
    return list;
  }
  template <std::ranges::range Range>
  static Json array(const Range& items) {
    return array(items, [](const auto& item) { return Json(item); });
  }

  // Adds a field to an object.
  Json& set(std::string_view key, const Json& value);
  // Adds an element to an array.
  Json& push(const Json& value);

  const std::string& text() const { return text_; }

 private:
  static Json with_text(std::string_view text);
  void insert_member(std::string_view prefix, const Json& value);

  std::string text_;
};

}  // namespace quadrille

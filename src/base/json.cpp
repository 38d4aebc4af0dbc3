#include "base/json.hpp"

#include <cmath>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace quadrille {

Json::Json(double value) : text_(std::isfinite(value) ? formatted("{}", value) : "null") {}

Json::Json(std::string_view text) : text_("\"") {
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point == '\n') {
      text_ += "\\n";
    } else if (is_control(point) || point == 0x2028 || point == 0x2029) {
      text_ += formatted("\\u{:04x}", static_cast<unsigned>(point));
    } else {
      if (point == '"' || point == '\\') text_ += '\\';
      append_utf8(text_, point);
    }
  }
  text_ += '"';
}

Json Json::with_text(std::string_view text) {
  Json value;
  value.text_ = text;
  return value;
}

void Json::insert_member(std::string_view prefix, const Json& value) {
  const char closer = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  text_.append(prefix).append(value.text_) += closer;
}

Json& Json::set(std::string_view key, const Json& value) {
  insert_member(Json(key).text_ + ':', value);
  return *this;
}

Json& Json::push(const Json& value) {
  insert_member("", value);
  return *this;
}

}  // namespace quadrille

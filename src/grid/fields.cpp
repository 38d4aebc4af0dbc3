#include "grid/fields.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace quadrille {

// A quote that does not close at the end of a field is an ordinary character.
bool FieldScanner::take_quoted() {
  if (!rest_.starts_with('"')) return false;
  unquoted_.clear();
  for (std::size_t at = 1; at < rest_.size(); ++at) {
    if (rest_[at] == '"' && !rest_.substr(++at).starts_with('"')) {
      while (at < rest_.size() && rest_[at] == ' ' && !has(separators_, ' ')) ++at;
      if (at < rest_.size() && !has(separators_, rest_[at])) return false;
      rest_.remove_prefix(at);
      return true;
    }
    unquoted_ += rest_[at];
  }
  return false;
}

std::string_view FieldScanner::next() {
  while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  std::string_view field;
  if (take_quoted()) {
    field = unquoted_;
  } else {
    const std::size_t length = std::ranges::find_first_of(rest_, separators_) - rest_.begin();
    field = trimmed(rest_.substr(0, length));
    rest_.remove_prefix(length);
  }
  done_ = rest_.empty();
  separator_ = done_ ? '\0' : rest_.front();
  if (!done_) rest_.remove_prefix(1);
  return field;
}

void append_field(std::string& text, std::string_view field, std::string_view special) {
  if (!has_any(field, special) && !has_any(field, " \t\"")) {
    text += field;
    return;
  }
  text += '"';
  for (const char c : field) text.append(c == '"' ? 2 : 1, c);
  text += '"';
}

}  // namespace quadrille

#include "grid/reading/value_scanner.hpp"

#include <algorithm>
#include <charconv>

#include "base/format.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grid/limits.hpp"

namespace quadrille {
namespace {

constexpr std::string_view kOpeners = "[{(";
constexpr std::string_view kClosers = "]})";

// The four hex digits of a "\u" escape at the start of the text.
std::optional<char32_t> escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  const char* const end = text.data() + 6;
  if (std::from_chars(text.data() + 2, end, unit, 16).ptr != end) return std::nullopt;
  return unit;
}

}  // namespace

std::string_view opening_quote(std::string_view text) {
  for (const std::string_view quote : {"\"", "'", "“", "”", "‘", "’"}) {
    if (text.starts_with(quote)) return quote;
  }
  return {};
}

std::vector<std::uint32_t> Value::children(std::uint32_t token) const {
  std::vector<std::uint32_t> found;
  found.reserve(16);
  for (auto child = token + 1; child < tokens[token].next; child = tokens[child].next) {
    found.push_back(child);
  }
  return found;
}

void ValueScanner::start(std::size_t column) {
  line_ = lines_.peek();
  column_ = column;
  open_.clear();
  restart();
}

void ValueScanner::restart() {
  value_.tokens.clear();
  value_.scalars.clear();
  value_.written.clear();
}

void ValueScanner::finish() {
  // What follows on the line, such as ", dtype=int)" or a remark, matters only if it can be a grid.
  line_->text.erase(0,
                    has_any(rest(), "[]{}/") && !has(rest(), "// ") ? column_ : std::string::npos);
  line_ = nullptr;
}

void ValueScanner::recover() {
  if (line_ == nullptr) return;
  const bool at_start = trimmed(std::string_view(line_->text).substr(0, column_)).empty();
  if (!at_start || open_.empty()) {
    while (line_ != nullptr && line_->continues) next_line();
    if (line_ != nullptr) lines_.pop();
  }
  line_ = nullptr;
}

void ValueScanner::take(std::size_t length) {
  value_.written.append(line_->text, column_, length);
  column_ += length;
}

void ValueScanner::next_line() {
  line_ = nullptr;
  lines_.pop();
  line_ = lines_.peek();
  column_ = 0;
  if (value_.written.size() > kMaxItemBytes) {
    throw LimitError(formatted("one value is longer than the limit of {} MB", kMaxItemBytes >> 20));
  }
}

void ValueScanner::fail_unclosed() const {
  throw LineError(
      open_.back().line,
      formatted("the list that opens here is not closed; add its '{}'", open_.back().closer));
}

char ValueScanner::look() {
  while (line_ != nullptr) {
    const std::string_view text = rest();
    std::size_t skipped = 0;
    while (skipped < text.size() && has(" ,\t;", text[skipped])) ++skipped;
    take(skipped);
    if (skipped > 1 && std::ranges::count(text.substr(0, skipped), ',') > 1) {
      throw LineError(line(), "two commas have no value between them; give it, or remove one");
    }
    if (skipped < text.size() && !text.substr(skipped).starts_with("// ")) return text[skipped];
    const bool awaits_value =
        line_->continues ||
        has_any(
            trimmed(line_->text).substr(std::max<std::size_t>(trimmed(line_->text).size(), 1) - 1),
            ",[:");
    if (!line_->continues) value_.written += '\n';
    next_line();
    // The next record of JSON Lines is not swallowed by one that was cut short.
    if (line_ != nullptr && !awaits_value && open_.front().closer == '}' &&
        line_->text.starts_with("{\""))
      break;
  }
  fail_unclosed();
}

void ValueScanner::add_token(Token::Kind kind) {
  // One more would double the storage.
  if (value_.tokens.size() == kMaxGridCells) {
    throw LimitError(formatted("one value has more than the limit of {} parts", kMaxGridCells));
  }
  const auto at = static_cast<std::uint32_t>(value_.scalars.size());
  value_.tokens.push_back(
      {kind, at, at, static_cast<std::uint32_t>(value_.tokens.size() + 1), line()});
}

void ValueScanner::scan() {
  const char first = look();
  if (has(kOpeners, first)) {
    open();
    return scan_to_close();
  }
  if (const std::string_view quote = opening_quote(rest()); !quote.empty()) {
    scan_quoted(quote);
  } else {
    scan_bare();
  }
  value_.tokens.back().end = static_cast<std::uint32_t>(value_.scalars.size());
}

void ValueScanner::open() {
  if (open_.size() == kMaxNesting) {
    throw InputError(formatted("lists are nested more than {} deep; a grid needs 2", kMaxNesting));
  }
  const char closer = kClosers[kOpeners.find(look())];
  open_.push_back({static_cast<std::uint32_t>(value_.tokens.size()), closer, line()});
  add_token(Token::Kind::list);
  take(1);
}

void ValueScanner::drop_opening() {
  value_.written = trimmed(std::string_view(value_.written).substr(1), " \t\n");
  value_.tokens.erase(value_.tokens.begin());
  for (Token& token : value_.tokens) --token.next;
  open_.back().token = kDropped;
}

bool ValueScanner::close() {
  const char next = look();
  if (!has(kClosers, next)) return false;
  if (next != open_.back().closer) fail_unclosed();
  take(1);
  if (open_.back().token != kDropped) {
    value_.tokens[open_.back().token].next = static_cast<std::uint32_t>(value_.tokens.size());
  }
  open_.pop_back();
  return true;
}

void ValueScanner::scan_to_close() {
  while (!close()) {
    if (open_.back().closer == '}') {
      scan_member();
    } else {
      scan();
    }
  }
}

// Braces hold an object if a colon follows their first element, and else a list.
void ValueScanner::scan_member() {
  const std::uint32_t holder = open_.back().token;
  const bool first = value_.tokens.size() == holder + 1;
  if (!first && value_.tokens[holder + 1].is_scalar() && has(kOpeners, look())) fail_unclosed();
  scan();
  if (first && look() == ':') value_.tokens[holder].kind = Token::Kind::object;
  if (value_.tokens[holder].kind == Token::Kind::object) scan_after_key();
}

void ValueScanner::scan_key_and_value() {
  scan();
  scan_after_key();
}

void ValueScanner::scan_after_key() {
  if (look() != ':') throw LineError(line(), "a key has no ':' after it; write \"key\": value");
  take(1);
  scan();
}

void ValueScanner::scan_bare() {
  const std::string_view text = rest().substr(0, rest().find_first_of(" \t,;:[]{}()"));
  if (text.empty()) {
    throw LineError(line(), formatted("{} stands where a value should", excerpt(rest())));
  }
  add_token(Token::Kind::bare);
  value_.scalars += text;
  take(text.size());
}

void ValueScanner::scan_quoted(std::string_view opener) {
  add_token(Token::Kind::quoted);
  take(opener.size());
  // A word processor curls quotes, and not always the right way.
  const bool curly = opener.size() > 1;
  while (line_ != nullptr) {
    const std::string_view text = rest();
    std::size_t length = 0;
    while (length < text.size() && text[length] != '\\' && text[length] != opener[0]) ++length;
    value_.scalars.append(text, 0, length);
    take(length);
    if (length == text.size()) {
      if (!line_->continues) break;
      next_line();
    } else if (text[length] == '\\') {
      scan_escape();
    } else if (!curly || !opening_quote(rest()).empty()) {
      return take(opener.size());
    } else {
      value_.scalars += text[length];
      take(1);
    }
  }
  throw LineError(line(), "a quotation is not closed on its line; add the closing quote");
}

void ValueScanner::scan_escape() {
  if (auto point = escaped_unit(rest())) {
    take(6);
    if ((*point & 0xF800) == 0xD800) {
      const char32_t low = escaped_unit(rest()).value_or(0);
      const bool paired = *point < 0xDC00 && (low & 0xFC00) == 0xDC00;
      if (!paired) throw LineError(line(), "a \\u escape is half a character; write it whole");
      take(6);
      point = 0x10000 + ((*point & 0x3FF) << 10 | (low & 0x3FF));
    }
    if (!is_invisible(*point))
      append_utf8(value_.scalars, is_space(*point) && *point != '\t' ? ' ' : *point);
    return;
  }
  constexpr std::string_view kLetters = "ntrbf\"'\\/";
  constexpr std::string_view kMeanings = "\n\t\r\b\f\"'\\/";
  const std::size_t known = rest().size() > 1 ? kLetters.find(rest()[1]) : std::string_view::npos;
  value_.scalars += known == std::string_view::npos ? '\\' : kMeanings[known];
  take(known == std::string_view::npos ? 1 : 2);
}

}  // namespace quadrille

// Scans JSON, and lists as programmers type them: any brackets, any quotes, commas optional.
// It works through the lines one value at a time, so a long list of grids is never held whole.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grid/reading/lines.hpp"

namespace quadrille {

// A list is followed by its elements, and an object by its keys and values in turn.
struct Token {
  enum class Kind : std::uint8_t { bare, quoted, list, object };

  Kind kind = Kind::bare;
  std::uint32_t begin = 0;  // of a scalar's text
  std::uint32_t end = 0;
  std::uint32_t next = 0;  // the token after this one and all that it holds
  std::int64_t line = 0;

  bool is_scalar() const { return kind == Kind::bare || kind == Kind::quoted; }
};

// One scanned value. Token 0 is the value itself.
struct Value {
  std::vector<Token> tokens;
  std::string scalars;
  std::string written;

  std::string_view text(std::uint32_t token) const {
    return std::string_view(scalars).substr(tokens[token].begin,
                                            tokens[token].end - tokens[token].begin);
  }
  // The tokens directly inside a list or an object.
  std::vector<std::uint32_t> children(std::uint32_t token) const;
};

class ValueScanner {
 public:
  explicit ValueScanner(Lines& lines) : lines_(lines) {}

  // Begins a new value at that column of the first waiting line.
  void start(std::size_t column);
  // Begins a new value where the last one ended.
  void restart();
  // Leaves only the unread part of the current line waiting.
  void finish();
  // Drops the rest of the line after a fault, unless it may begin the next value.
  void recover();

  // Skips spaces and commas, and returns the next character. Throws InputError at the end.
  char look();
  // Scans one whole value.
  void scan();
  // Scans the opening bracket of a list or an object.
  void open();
  // Scans one member of the braces that are open.
  void scan_member();
  // Scans a key, its colon and its value, after drop_opening() on an object.
  void scan_key_and_value();
  // Scans the elements of the list that is open, and its closing bracket.
  void scan_to_close();
  // Scans the closing bracket of the list that is open, if it comes next.
  bool close();
  // Forgets the tokens of the list that is open, but not that it is open.
  void drop_opening();

  const Value& value() const { return value_; }
  std::int64_t line() const { return lines_.number(); }

 private:
  struct Opening {
    std::uint32_t token;
    char closer;
    std::int64_t line;
  };
  static constexpr std::uint32_t kDropped = ~0U;

  std::string_view rest() const { return std::string_view(line_->text).substr(column_); }
  void take(std::size_t length);
  void next_line();
  void add_token(Token::Kind kind);
  void scan_bare();
  void scan_quoted(std::string_view opener);
  void scan_escape();
  void scan_after_key();
  [[noreturn]] void fail_unclosed() const;

  Lines& lines_;
  Line* line_ = nullptr;
  std::size_t column_ = 0;
  std::vector<Opening> open_;
  Value value_;
};

// The quotation mark at the start of the text, or an empty view.
std::string_view opening_quote(std::string_view text);

}  // namespace quadrille

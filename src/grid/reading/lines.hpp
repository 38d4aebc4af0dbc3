// A stream of clean lines, with a look ahead.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "grid/reading/encoding.hpp"
#include "quadrille/error.hpp"

namespace quadrille {

struct Line {
  std::string text;  // valid UTF-8, without its line end
  std::int64_t number = 0;
  bool continues = false;  // a very long line of JSON comes in parts; this is not the last
};

// Bad input, with the line at fault.
class LineError : public InputError {
 public:
  LineError(std::int64_t line, const std::string& message) : InputError(message), line_(line) {}
  std::int64_t line() const { return line_; }

 private:
  std::int64_t line_;
};

class Lines {
 public:
  explicit Lines(ByteSource source, FullWidth full_width = FullWidth::keep)
      : source_(decoded(std::move(source))), full_width_(full_width) {}

  // The line that many places ahead, or null past the end. It stays valid until it is popped.
  // If the input is not text or a line is too long, this throws, and the input ends there.
  Line* peek(std::size_t ahead = 0) {
    return ahead < waiting_ || load(ahead) ? queue_[ahead].get() : nullptr;
  }
  void pop();

  // The raw text that has arrived but is not yet split into lines.
  std::string_view unsplit() const { return {buffer_.data() + begin_, end_ - begin_}; }
  // Whether the next line with any text has yet to come from the source.
  bool drained() const {
    const bool only_blanks = waiting_ == 0 || (waiting_ == 1 && queue_[0]->text.empty());
    return only_blanks && !source_ended_ &&
           unsplit().find_first_not_of("\r\n") == std::string_view::npos;
  }
  // The number of the line that is next to be popped.
  std::int64_t number() const { return waiting_ > 0 ? queue_[0]->number : next_number_; }

 private:
  bool load(std::size_t ahead);
  bool split_line(Line& line);
  bool fill();

  ByteSource source_;
  FullWidth full_width_;
  bool source_ended_ = false;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::int64_t next_number_ = 1;
  bool inside_long_line_ = false;
  std::vector<std::unique_ptr<Line>> queue_;  // the waiting lines, then spare ones
  std::size_t waiting_ = 0;
};

}  // namespace quadrille

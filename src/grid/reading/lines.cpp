#include "grid/reading/lines.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/format.hpp"
#include "base/text.hpp"
#include "grid/limits.hpp"

namespace quadrille {
namespace {

constexpr std::size_t kFirstBuffer = 1 << 10;  // small, since one cell of a table is an input too
constexpr std::size_t kUsualBuffer = 1 << 16;
constexpr std::size_t kLongJsonPart = 1 << 20;

// The length of the run of printable ASCII at the start, found eight bytes at a time.
std::size_t printable_length(std::string_view text) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::size_t at = 0;
  if constexpr (std::endian::native == std::endian::little) {
    for (std::uint64_t word = 0; at + 8 <= text.size(); at += 8) {
      std::memcpy(&word, text.data() + at, 8);
      const std::uint64_t odd = (word | (word - kOnes * ' ') | (word + kOnes)) & kOnes * 0x80;
      if (odd != 0) return at + std::countr_zero(odd) / 8;
    }
  }
  while (at < text.size() && text[at] >= ' ' && text[at] <= '~') ++at;
  return at;
}

std::size_t line_end_length(std::string_view text) {
  if (text.front() == '\n') return 1;
  // A CSV writer in Windows text mode doubles the carriage return.
  for (const std::string_view end : {"\r\r\n", "\r\n", "\r", "\u2028", "\u2029"}) {
    if (text.starts_with(end)) return end.size();
  }
  return 0;
}

bool opens_json(std::string_view text) {
  text = trimmed(text.substr(0, 64), " \t\xEF\xBB\xBF");
  return text.size() > 1 && has("[{", text[0]) && has("[{\" ", text[1]);
}

}  // namespace

void Lines::pop() {
  if (--waiting_ > 0)
    std::rotate(queue_.begin(), queue_.begin() + 1, queue_.begin() + waiting_ + 1);
}

bool Lines::load(std::size_t ahead) {
  const auto abandon = [this] {
    source_ended_ = true;
    begin_ = end_ = waiting_ = 0;
  };
  try {
    for (; waiting_ <= ahead; ++waiting_) {
      if (waiting_ == queue_.size()) queue_.push_back(std::make_unique<Line>());
      if (!split_line(*queue_[waiting_])) return false;
    }
    return true;
  } catch (const InputError& error) {
    abandon();
    throw LineError(next_number_, error.what());
  } catch (...) {
    abandon();
    throw;
  }
}

bool Lines::split_line(Line& line) {
  constexpr std::size_t kLongestLineEnd = 3;
  std::size_t length = 0;
  std::size_t end_length = 0;
  bool plain = true;
  line.continues = false;
  while (end_length == 0) {
    length += printable_length(unsplit().substr(length));
    const std::string_view rest = unsplit().substr(length);
    if (length > kLongJsonPart && (inside_long_line_ || opens_json(unsplit()))) {
      const std::size_t comma = unsplit().rfind(',', length - 1);
      line.continues = comma != std::string_view::npos;
      if (line.continues) {
        length = comma + 1;
        break;
      }
    }
    const bool may_be_cut =
        rest.size() < kLongestLineEnd && !rest.starts_with('\n') && !rest.starts_with("\r\n");
    if (may_be_cut && fill()) continue;
    if (begin_ + length == end_) break;
    end_length = line_end_length(unsplit().substr(length));
    if (end_length == 0) {
      plain = plain && buffer_[begin_ + length] == '\t';
      ++length;
    }
  }
  if (length + end_length == 0) return false;

  line.text.assign(buffer_.data() + begin_, length);
  begin_ += length + end_length;
  if (!plain) clean_line(line.text, full_width_);
  line.number = line.continues ? next_number_ : next_number_++;
  inside_long_line_ = line.continues;
  return true;
}

bool Lines::fill() {
  if (source_ended_) return false;
  const std::size_t kept = end_ - begin_;
  if (kept >= kMaxItemBytes) {
    throw LimitError(
        formatted("the line is longer than the limit of {} MB; put each grid on lines "
                  "of its own",
                  kMaxItemBytes >> 20));
  }
  const bool was_full = end_ == buffer_.size();
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, kept);
  if (was_full && (buffer_.size() < kUsualBuffer || kept > buffer_.size() / 2)) {
    buffer_.resize(buffer_.empty() ? kFirstBuffer : std::max(kUsualBuffer, 2 * buffer_.size()));
  }
  begin_ = 0;
  end_ = kept;
  const std::size_t count = source_(std::span(buffer_).subspan(kept));
  end_ += count;
  source_ended_ = count == 0;
  return !source_ended_;
}

}  // namespace quadrille

#include "grid/reading/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "quadrille/error.hpp"

namespace quadrille {
namespace {

using namespace std::string_view_literals;

enum class Encoding { unknown, bytes, utf16_little, utf16_big };

struct Signature {
  std::string_view start;
  std::string_view message;
};

constexpr std::array kNotText = {
    Signature{"PK\x03\x04",
              "this is a spreadsheet (.xlsx, .ods) or a zip archive, not text; save it as CSV"},
    Signature{"\xD0\xCF\x11\xE0", "this is an Excel file (.xls), not text; save it as CSV"},
    Signature{"\x1F\x8B", "this is a gzip archive, not text; unpack it, or pipe it through zcat"},
    Signature{"%PDF-", "this is a PDF, not text; copy the grids into a text file"},
    Signature{"\x89PNG", "this is a picture, not text; type the grid into a text file"},
    Signature{"{\\rtf1", "this is rich text (.rtf); save it as plain text"},
    Signature{"\xFF\xFE\0\0"sv, "this is UTF-32; save it as UTF-8"},
    Signature{"\0\0\xFE\xFF"sv, "this is UTF-32; save it as UTF-8"},
};

bool needs_more_to_tell(std::string_view start) {
  constexpr std::size_t kLeastSample = 4;
  return start.size() < kLeastSample ||
         std::ranges::any_of(
             kNotText,
             [&](const Signature& each) {
               return each.start.size() > start.size() && each.start.starts_with(start);
             });
}

Encoding detect_encoding(std::string_view start) {
  for (const Signature& signature : kNotText) {
    if (start.starts_with(signature.start)) throw InputError(std::string(signature.message));
  }
  if (start.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (start.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  // Without a mark, UTF-16 shows in the zero half of each ASCII character.
  std::array<std::size_t, 2> zeros{};
  start = start.substr(0, 256);
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
  if (zeros[1] * 8 > start.size() && zeros[1] > 4 * zeros[0]) return Encoding::utf16_little;
  if (zeros[0] * 8 > start.size() && zeros[0] > 4 * zeros[1]) return Encoding::utf16_big;
  return Encoding::bytes;
}

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(std::span<char> buffer) {
    if (encoding_ == Encoding::unknown) {
      while (needs_more_to_tell(raw_) && read_raw(buffer)) {
      }
      encoding_ = detect_encoding(raw_);
      if (encoding_ == Encoding::bytes) ready_.swap(raw_);
    }
    if (encoding_ == Encoding::bytes && ready_.empty()) return ended_ ? 0 : source_(buffer);
    while (ready_.empty() && !recode()) {
      if (read_raw(buffer)) continue;
      if (raw_.empty()) return 0;
      throw InputError("the UTF-16 text ends in the middle of a character; save the file again");
    }
    const std::size_t count = ready_.copy(buffer.data(), buffer.size());
    ready_.erase(0, count);
    return count;
  }

 private:
  bool read_raw(std::span<char> scratch) {
    const std::size_t count = ended_ ? 0 : source_(scratch);
    raw_.append(scratch.data(), count);
    ended_ = count == 0;
    return !ended_;
  }

  char32_t unit_at(std::size_t at) const {
    const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
    return static_cast<unsigned char>(raw_[at + high]) << 8 |
           static_cast<unsigned char>(raw_[at + 1 - high]);
  }

  // Moves the whole characters of raw_ to ready_, and returns whether there were any.
  bool recode() {
    std::size_t at = 0;
    for (; at + 2 <= raw_.size(); at += 2) {
      char32_t point = unit_at(at);
      if ((point & 0xF800) == 0xD800) {
        if (at + 4 > raw_.size()) break;
        const char32_t low = unit_at(at + 2);
        if (point >= 0xDC00 || (low & 0xFC00) != 0xDC00) {
          if (at > 0) break;  // the text before it is delivered first
          throw InputError("the UTF-16 text has a broken character; save the file again");
        }
        point = 0x10000 + ((point & 0x3FF) << 10 | (low & 0x3FF));
        at += 2;
      }
      append_utf8(ready_, point);
    }
    raw_.erase(0, at);
    return at > 0;
  }

  ByteSource source_;
  Encoding encoding_ = Encoding::unknown;
  std::string raw_;
  std::string ready_;
  bool ended_ = false;
};

char32_t take_windows_1252(std::string_view& text) {
  constexpr std::u16string_view kFrom0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(kFrom0x80.size() == 32);
  const auto byte = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

ByteSource decoded(ByteSource source) { return Decoder(std::move(source)); }

void clean_line(std::string& line, FullWidth full_width) {
  constexpr char32_t kToFullWidth = U'！' - '!';
  const bool utf8 = is_utf8(line);
  std::string clean;
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t point = utf8 ? take_code_point(rest) : take_windows_1252(rest);
    if (is_invisible(point)) continue;
    if (is_space(point)) {
      clean += point == '\t' ? '\t' : ' ';
    } else if (point == 0) {
      throw InputError(
          "this is not text (it holds a zero byte); save the file as plain text or CSV");
    } else if (full_width == FullWidth::narrow && point >= U'！' && point <= U'～') {
      clean += static_cast<char>(point - kToFullWidth);
    } else {
      append_utf8(clean, point);
    }
  }
  line = std::move(clean);
}

}  // namespace quadrille

#include "grid/reading/titles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace quadrille {
namespace {

struct Letters {
  int count = 0;
  int longest_run = 0;
  int others = 0;  // not counting spaces
};

Letters letters_of(std::string_view text) {
  Letters letters;
  for (int run = 0; !text.empty();) {
    const char32_t point = take_code_point(text);
    run = is_letter(point) ? run + 1 : 0;
    (run > 0 ? letters.count : letters.others) += point == ' ' ? 0 : 1;
    letters.longest_run = std::max(letters.longest_run, run);
  }
  return letters;
}

// "Sunday" or "No.", but not "ABBA" or "abba".
bool is_capitalised(std::string_view text) {
  const auto lower = [&](std::size_t at) { return text[at] >= 'a' && text[at] <= 'z'; };
  return text.size() > 2 && text[0] >= 'A' && text[0] <= 'Z' && lower(1) &&
         (lower(2) || text[2] == '.' || text[2] == ' ' || text[2] < 0);
}

// "12.", "3)", "(3)", "#7", "P1" or "12" over a wider row.
bool is_numbered_label(std::string_view text, const Row* row, const Dialect& dialect) {
  constexpr std::size_t kMostDigits = 3;
  const std::string_view digits = trimmed(text, "#().: ");
  const bool lettered = !dialect.has_punctuation() && !digits.empty() && is_letter(digits[0]) &&
                        (digits.size() == 1 || is_digits(digits.substr(1)));
  if (!(is_digits(digits) || lettered) || digits.size() > kMostDigits) return false;
  if (has_any(text, "):")) return !dialect.has_words() || (row != nullptr && row->separator() != 0);
  return !dialect.has_punctuation() && row != nullptr &&
         row->width() > std::max<int>(kMostDigits, std::ssize(text)) && !text.starts_with('.');
}

// "c1,c2,c3": the same stem before each column's number.
bool names_columns(const Row& line) {
  const auto fields = line.fields();
  const auto stem = [](std::string_view field) {
    return field.substr(0, field.find_last_not_of("0123456789") + 1);
  };
  const std::string_view shared = stem(fields.front());
  if (fields.size() < 2 || letters_of(shared).count == 0) return false;
  const auto first = whole_number(fields.front().substr(shared.size()));
  for (std::size_t i = 0; first && i < fields.size(); ++i) {
    if (stem(fields[i]) != shared || whole_number(fields[i].substr(shared.size())) != *first + i) {
      return false;
    }
  }
  return first.has_value();
}

// "# Source: ...", as programs write above an export.
bool is_metadata(const Row& line) {
  const auto fields = line.fields();
  return line.separator() == ' ' && fields[0] == "#" && std::ranges::any_of(fields, [](auto field) {
           return field.ends_with(':') && has_word(field);
         });
}

bool has_word_cells(const Row& row) {
  return row.separator() != 0 && std::ranges::any_of(row.fields(), has_word);
}

bool is_one_word_title(const Row& line, const Row* row, const Dialect& dialect) {
  const std::string text = line.words();
  const Letters letters = letters_of(text);
  if (row == nullptr) return is_capitalised(text) && !dialect.has_words();

  const std::string cells = row->words();
  const bool row_has_letters = letters_of(cells).count > 0;
  if (row->separator() == 0 && row->width() == line.width()) {
    const bool row_has_lower_case = has_any(cells, "abcdefghijklmnopqrstuvwxyz");
    if (dialect.has_words()) return is_capitalised(text) && letters.others == 0 && !row_has_letters;
    return is_capitalised(text) && !row_has_lower_case;
  }
  if (letters.count < letters.others) return false;
  // Rows of a figure may be ragged, and one repeated mark, like "XXXX", is no word.
  if (dialect.has_gaps() && text.find_first_not_of(text.front()) == std::string::npos) return false;
  if (text.ends_with(':') || row->separator() != 0) return true;
  if (!dialect.has_words()) return is_capitalised(text) || !row_has_letters;
  if (is_capitalised(text)) return !is_capitalised(cells);
  return !row_has_letters && (is_digit(text.back()) || is_digits(cells));
}

bool is_many_word_title(const Row& line, const Row* row, bool touching, const Dialect& dialect) {
  const std::string text = line.words();
  if (dialect.has_gaps()) return has_any(text, "aeiuAEIU") && has_any(text, "ghklmnprstvwyz");
  if (!dialect.has_words()) {
    // One word among the numbers of a full row, such as "NaN", is a bad cell.
    constexpr int kLongestNumberedTitle = 3;
    if (touching && row != nullptr && line.separator() != 0 && row->width() == line.width() &&
        line.width() > kLongestNumberedTitle && std::ranges::count_if(line.fields(), has_word) == 1)
      return false;
    const Letters letters = letters_of(text);
    return letters.count >= letters.others || letters.longest_run > 2 || is_capitalised(text) ||
           has_word(line.fields().front());
  }
  if (row == nullptr) return false;
  const bool same_shape = row->separator() == line.separator() && row->width() == line.width();
  if (has_word_cells(*row)) {
    return !same_shape && is_capitalised(text) && !is_capitalised(row->words());
  }
  const bool is_column_header = std::ranges::all_of(line.fields(), has_word) && line.width() > 2;
  return !same_shape || !touching || is_column_header ||
         (is_capitalised(text) && is_digits(line.fields().back()));
}

}  // namespace

bool has_word(std::string_view text) { return letters_of(text).longest_run > 1; }

bool looks_like_cells(std::string_view text) {
  constexpr std::ptrdiff_t kManyMarks = 12;
  constexpr std::ptrdiff_t kManySlashes = 3;
  return std::ranges::any_of(split(text, ' '), [](std::string_view run) {
    const auto marks = std::ranges::count_if(run, [](char c) { return is_digit(c) || c == '#'; });
    return !has(run, "://") &&
           (marks >= kManyMarks || std::ranges::count(run, '/') >= kManySlashes);
  });
}

bool is_title(const Row& line, const Row* row, bool touching, const Dialect& dialect) {
  if (line.width() == 0) return false;
  if (is_metadata(line)) return true;
  if (names_columns(line)) return !dialect.has_words() || (row != nullptr && !has_word_cells(*row));
  const std::string text = line.words();
  if (!has_word(text)) return line.separator() == 0 && is_numbered_label(text, row, dialect);
  return line.separator() == 0 && !has(text, ' ')
             ? is_one_word_title(line, row, dialect)
             : is_many_word_title(line, row, touching, dialect);
}

}  // namespace quadrille

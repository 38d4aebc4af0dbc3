#include "grid/reading/grid_reader.hpp"

#include <utility>

#include "base/format.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grid/reading/array_reader.hpp"
#include "grid/reading/block_reader.hpp"
#include "grid/reading/one_line.hpp"
#include "grid/reading/prose.hpp"
#include "grid/reading/table_reader.hpp"
#include "grid/reading/titles.hpp"
#include "grid/row_form.hpp"

namespace quadrille {

class GridReader::State {
 public:
  State(ByteSource bytes, const Dialect& dialect, ReadOptions options)
      : source_{Lines(std::move(bytes), dialect.has_words() ? FullWidth::keep : FullWidth::narrow),
                dialect, std::move(options)} {}

  bool next(Item& item) {
    item.line = source_.lines.number();
    item.name.clear();
    item.table_header = nullptr;
    item.pair.reset();
    try {
      if (!read_like_last(item) && !read_any(item)) return finish();
      if (!item.name.empty()) item.name = with_controls_blanked(item.name);
      any_found_ = true;
      last_layout_ = item.layout;
      if (source_.options.size) fit_to_size(item.grid, *source_.options.size);
      return true;
    } catch (const LineError&) {
      any_found_ = true;
      throw;
    } catch (const InputError& error) {
      any_found_ = true;
      throw LineError(item.line, error.what());
    }
  }

  bool drained() const { return source_.lines.drained(); }

 private:
  // The hot path: a plain line of the same kind as the item before it.
  bool read_like_last(Item& item) {
    if (last_layout_ != Layout::row_form && last_layout_ != Layout::flat) return false;
    Line* line = source_.lines.peek();
    if (line == nullptr) return false;
    const auto& size = source_.options.size;
    const bool read = last_layout_ == Layout::row_form
                          ? read_plain_row_form(line->text, item.grid)
                          : size && read_plain_cells(line->text, *size, item.grid);
    if (!read) return false;
    item.layout = *last_layout_;
    item.text.swap(line->text);
    source_.lines.pop();
    return true;
  }

  bool read_any(Item& item) {
    item.text.clear();
    while (true) {
      if (arrays_.active() && arrays_.next(item)) return true;
      if (table_.active()) return table_.next(item);
      const Line* line = source_.lines.peek();
      if (line == nullptr) break;
      if (is_blank(line->text, source_.dialect)) {
        source_.lines.pop();
        continue;
      }
      item.line = line->number;
      any_text_ = true;
      if (read_at(*line, item)) return true;
    }
    blocks_.require_no_header();
    return false;
  }

  // Reads an item, or takes a line that is none, or begins a layout that spans several items.
  bool read_at(const Line& line, Item& item) {
    const InputFormat format = source_.options.format;
    if (format == InputFormat::rows || format == InputFormat::codes) return read_whole_line(item);
    if (format == InputFormat::detect || format == InputFormat::arrays) {
      if (start_array(line)) return false;
      if (is_prose(line)) {
        skip_prose(source_);
        return false;
      }
    }
    if (format == InputFormat::arrays) {
      const std::string text = excerpt(line.text);
      source_.lines.pop();
      throw InputError(formatted("{} is not an array, as --from says it is", text));
    }
    if (!any_found_ && table_.start()) return false;
    if (!source_.options.field.empty()) return skip_to_table(line);
    if (format == InputFormat::detect && read_whole_line(item)) return true;
    if (blocks_.take_heading(item)) return false;
    blocks_.read(item);
    return true;
  }

  bool start_array(const Line& line) {
    std::size_t column = find_array(line.text);
    if (column == std::string_view::npos && source_.options.format == InputFormat::arrays) {
      const std::string_view text = trimmed(line.text);
      const bool is_list = text.starts_with('[') && text.ends_with(']') && has(text, ',');
      if (is_list || text == "{}") column = line.text.find(text.front());
    }
    if (column == std::string_view::npos || ends_code_line(line, column)) return false;
    const std::string_view text = std::string_view(line.text).substr(column);
    among_prose_ = among_prose_ || (source_.dialect.skips_prose() && is_contest_array(text));
    blocks_.forget_header();
    arrays_.start(column);
    return true;
  }

  // "class Solver {" opens no array: no value stands on the line after it.
  bool ends_code_line(const Line& line, std::size_t column) {
    if (line.continues || trimmed(std::string_view(line.text).substr(column)) != "{") return false;
    const Line* next = source_.lines.peek(1);
    const std::string_view text = next == nullptr ? "" : trimmed(next->text);
    return column > 0 && opening_quote(text).empty() && !text.starts_with('{');
  }

  bool is_prose(const Line& line) {
    if (!source_.dialect.skips_prose()) return false;
    if (!any_found_ && !std::exchange(looked_for_arrays_, true)) {
      among_prose_ = among_prose_ || opens_page_of_examples(source_);
    }
    if (!among_prose_) return false;
    if (source_.options.format == InputFormat::arrays) return true;
    return !is_item_among_prose(line.text, source_.dialect) && !blocks_.is_whole_item();
  }

  bool read_whole_line(Item& item) {
    const Line& line = *source_.lines.peek();
    const InputFormat format = source_.options.format;
    const auto take_line = [&] {
      item.text += line.text;
      blocks_.forget_header();
      source_.lines.pop();
    };
    try {
      if (format == InputFormat::rows) {
        item.grid = parse_row_form(line.text);
        item.layout = Layout::row_form;
      } else if (format == InputFormat::codes) {
        read_code_line(line.text, source_.options.code_format, source_.dialect, item);
      } else if (!read_one_line(line.text, source_.dialect, item)) {
        return false;
      }
    } catch (...) {
      take_line();
      throw;
    }
    take_line();
    return true;
  }

  // A table may stand under a few lines of title.
  bool skip_to_table(const Line& line) {
    constexpr int kMostTitleLines = 20;
    if (widest_skipped_.empty() ||
        (table_separator(widest_skipped_) == 0 && table_separator(line.text) != 0)) {
      widest_skipped_ = line.text;
    }
    const bool is_item = !has_word(line.text) && table_separator(line.text) == 0 &&
                         is_one_line_item(line.text, source_.dialect);
    source_.lines.pop();
    if (is_item) throw InputError("this line is in no table or object, so --field does not apply");
    if (++lines_skipped_ < kMostTitleLines && source_.lines.peek() != nullptr) return false;
    while (source_.lines.peek() != nullptr) source_.lines.pop();
    throw LineError(1, formatted("no column is named {}; the header is {}",
                                 excerpt(source_.options.field), excerpt(widest_skipped_)));
  }

  void fit_to_size(SymbolGrid& grid, Size size) const {
    if (grid.cells.size() == size) return;
    if (grid.cells.rows() == 1 && grid.cells.area() == size.rows * size.columns) {
      return grid.cells.reshape(size);
    }
    throw InputError(formatted("the {} is {}x{}, but --size says {}x{}; make them agree",
                               source_.dialect.noun(), grid.cells.rows(), grid.cells.columns(),
                               size.rows, size.columns));
  }

  bool finish() const {
    if (any_found_ || (source_.options.may_be_empty && !any_text_)) return false;
    const std::string_view noun = source_.dialect.noun();
    throw LineError(1, !any_text_
                           ? formatted("the input is empty; give at least one {}", noun)
                           : formatted("the input has no {}; write one a row a line, or on one "
                                       "line with '/' between its rows",
                                       noun));
  }

  Source source_;
  ArrayReader arrays_{source_};
  TableReader table_{source_};
  BlockReader blocks_{source_};
  bool among_prose_ = false;
  bool looked_for_arrays_ = false;
  bool any_text_ = false;
  bool any_found_ = false;
  std::optional<Layout> last_layout_;
  int lines_skipped_ = 0;
  std::string widest_skipped_;
};

GridReader::GridReader(ByteSource bytes, const Dialect& dialect, ReadOptions options)
    : state_(std::make_unique<State>(std::move(bytes), dialect, std::move(options))) {}

GridReader::~GridReader() = default;

bool GridReader::next(Item& item) { return state_->next(item); }

bool GridReader::drained() const { return state_->drained(); }

SymbolGrid read_one_grid(std::string_view text, const Dialect& dialect, ReadOptions options) {
  GridReader reader(bytes_of(text), dialect, std::move(options));
  Item first;
  Item second;
  reader.next(first);
  if (reader.next(second)) {
    throw InputError(formatted("there is more than one {} here; give just one", dialect.noun()));
  }
  return std::move(first.grid);
}

}  // namespace quadrille

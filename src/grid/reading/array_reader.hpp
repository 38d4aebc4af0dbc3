// Grids in brackets: JSON, JSON Lines, TopCoder's arrays, and lists as programmers type them.
#pragma once

#include <deque>
#include <string_view>

#include "grid/reading/source.hpp"
#include "grid/reading/value_scanner.hpp"

namespace quadrille {

// The column where a grid in brackets begins, or npos.
std::size_t find_array(std::string_view line);

class ArrayReader {
 public:
  explicit ArrayReader(Source& source) : source_(source), scanner_(source.lines) {}

  // Begins at that column of the first waiting line.
  void start(std::size_t column);
  // Whether it has begun and not yet reached the closing bracket.
  bool active() const { return state_ != State::idle || !found_.empty(); }
  // Reads the next grid. Returns false once the brackets have closed.
  bool next(Item& item);

 private:
  enum class State { idle, started, inside_list, inside_tasks };
  struct Found {
    std::uint32_t token;
    std::string name;
    std::optional<PairPlace> pair;  // if the token is an input and its output
  };

  void scan_more();
  void scan_outermost();
  bool scan_first_member();
  void collect(std::uint32_t token, const std::string& name);
  void collect_from_object(std::uint32_t token);
  bool reads_tasks() const;
  bool collect_pairs(std::uint32_t token);
  void collect_task(std::uint32_t token, std::string_view id);
  void build_pair(const Found& found, Item& item);
  bool is_whole_grid(std::uint32_t token) const;
  void build(std::uint32_t token, SymbolGrid& grid);

  Source& source_;
  ValueScanner scanner_;
  State state_ = State::idle;
  std::int64_t line_ = 0;
  std::deque<Found> found_;
  bool several_in_value_ = false;
};

}  // namespace quadrille

// What is still possible on a board: the live places of each cell and of each piece. Removing a
// place takes constant time, allocates nothing and leaves a trail, from which the rules learn
// what has changed and by which a trial is undone.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "dominosa/reasoning/layout.hpp"

namespace quadrille::dominosa::reasoning {

// The set bits of a mask, lowest first, for a range-based loop.
class Bits {
 public:
  explicit constexpr Bits(std::uint64_t mask) : mask_(mask) {}
  constexpr Bits begin() const { return *this; }
  static constexpr Bits end() { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(mask_); }
  constexpr void operator++() { mask_ &= mask_ - 1; }
  friend constexpr bool operator==(Bits, Bits) = default;

 private:
  std::uint64_t mask_;
};

// How many ways a set has. One shift of a constant beats std::popcount on a plain x86-64.
constexpr int way_count(unsigned ways) {
  return static_cast<int>(0x4332'3221'3221'2110 >> (4 * ways) & 7);
}

// Cells or pieces that came down to one live place, in the order in which they did.
class LoneQueue {
 public:
  struct Span {
    int head = 0;
    int tail = 0;
  };

  explicit LoneQueue(int capacity) : items_(capacity + 1) {}
  void push_if(bool condition, int item) {
    items_[span_.tail] = item;
    span_.tail += condition ? 1 : 0;
  }
  bool empty() const { return span_.head == span_.tail; }
  int pop() { return items_[span_.head++]; }
  Span span() const { return span_; }
  void restore(Span span) { span_ = span; }

 private:
  std::vector<int> items_;
  Span span_;
};

class Candidates {
 public:
  // A moment to which the candidates can return.
  struct Mark {
    int removed = 0;
    int settled = 0;
    LoneQueue::Span lone_cells;
    LoneQueue::Span lone_pieces;
    bool dead_end = false;
  };

  // Every place that spells a piece is live. The layout must outlive this.
  explicit Candidates(const Layout& layout);
  // Starts afresh, from the numbers that the layout now has.
  void reset();

  const Layout& layout() const { return *layout_; }
  // The ways from a cell to its live places.
  unsigned ways(Cell cell) const { return ways_[cell]; }
  Bits each_way(Cell cell) const { return Bits(ways_[cell]); }
  bool is_live(Place place) const { return (ways_[place >> 1] >> (place & 1) & 1) != 0; }
  std::span<const Place> live_places(PieceId piece) const {
    return {places_.data() + starts_[piece], places_.data() + ends_[piece]};
  }
  std::span<const Place> dead_places(PieceId piece) const {
    return {places_.data() + ends_[piece], places_.data() + starts_[piece + 1]};
  }
  int live_count() const { return starts_.back() - removed_; }
  // The cells that show a number.
  std::span<const Cell> cells_of(int number) const {
    return {by_number_.data() + number_starts_[number],
            by_number_.data() + number_starts_[number + 1]};
  }

  // A cell is open until a domino is settled on it.
  bool is_open(Cell cell) const { return open_[cell] != 0; }
  std::span<const Place> settled() const { return {settled_places_.data(), settled_size()}; }
  // The removed places, oldest first.
  std::span<const Place> trail() const { return {trail_.data(), trail_size()}; }
  // Whether some cell or piece has no live place.
  bool at_dead_end() const { return dead_end_; }
  bool is_solved() const { return settled_ == layout_->piece_count(); }
  bool is_decided() const { return dead_end_ || is_solved(); }

  LoneQueue& lone_cells() { return lone_cells_; }
  LoneQueue& lone_pieces() { return lone_pieces_; }

  // The place must be live and not settled.
  void remove(Place place) {
    const int way = place & 1;
    drop_way(Layout::first(place), way);
    drop_way(layout_->second(place), opposite(way));

    const PieceId piece = layout_->piece(place);
    const int last = --ends_[piece];
    const Place moved = places_[last];
    const int slot = slots_[place];
    places_[slot] = moved;
    slots_[moved] = slot;
    places_[last] = place;
    slots_[place] = last;
    note_piece(piece);
    trail_[removed_++] = place;
  }

  // Lays a domino on a live place whose cells are open, and removes its rivals.
  void settle(Place place);

  Mark mark() const {
    return {removed_, settled_, lone_cells_.span(), lone_pieces_.span(), dead_end_};
  }
  void undo_to(const Mark& mark);

 private:
  std::size_t trail_size() const { return static_cast<std::size_t>(removed_); }
  std::size_t settled_size() const { return static_cast<std::size_t>(settled_); }
  void sort_places();
  void sort_cells();

  void drop_way(Cell cell, int way) {
    ways_[cell] &= ~(1U << way);
    note_cell(cell);
  }
  void note_cell(Cell cell) {
    lone_cells_.push_if(way_count(ways_[cell]) * open_[cell] == 1, cell);
    dead_end_ |= ways_[cell] == 0;
  }
  void note_piece(PieceId piece) {
    const int left = ends_[piece] - starts_[piece];
    lone_pieces_.push_if(left == 1, piece);
    dead_end_ |= left == 0;
  }

  const Layout* layout_;
  // Not bytes, because the compiler must assume that a store to a byte changes anything.
  std::vector<std::uint16_t> ways_;
  std::vector<std::uint16_t> open_;
  std::vector<Place> places_;  // grouped by piece: the live ones from its start to its end
  std::vector<int> starts_;
  std::vector<int> ends_;
  std::vector<int> slots_;  // where each place is in places_
  std::vector<Cell> by_number_;
  std::vector<int> number_starts_;
  std::vector<Place> trail_;
  std::vector<Place> settled_places_;
  LoneQueue lone_cells_;
  LoneQueue lone_pieces_;
  int removed_ = 0;
  int settled_ = 0;
  bool dead_end_ = false;
};

}  // namespace quadrille::dominosa::reasoning

#include "dominosa/reasoning/candidates.hpp"

#include <algorithm>
#include <numeric>

namespace quadrille::dominosa::reasoning {

Candidates::Candidates(const Layout& layout)
    : layout_(&layout),
      ways_(layout.cell_limit()),
      open_(layout.cell_limit()),
      places_(layout.places().size()),
      starts_(layout.piece_count() + 1),
      ends_(layout.piece_count()),
      slots_(layout.place_limit()),
      by_number_(layout.cells().size()),
      number_starts_(layout.number_count() + 1),
      trail_(layout.places().size()),
      settled_places_(layout.piece_count()),
      lone_cells_(2 * layout.piece_count()),
      lone_pieces_(layout.piece_count()) {
  reset();
}

void Candidates::reset() {
  removed_ = settled_ = 0;
  dead_end_ = false;
  lone_cells_.restore({});
  lone_pieces_.restore({});
  sort_places();
  sort_cells();
  for (const Cell cell : layout_->cells()) {
    open_[cell] = 1;
    note_cell(cell);
  }
  for (PieceId piece = 0; piece < layout_->piece_count(); ++piece) note_piece(piece);
}

void Candidates::sort_places() {
  const Layout& layout = *layout_;
  std::ranges::fill(ways_, 0);
  std::ranges::fill(starts_, 0);
  for (const Place place : layout.places()) {
    if (layout.piece(place) != kNone) ++starts_[layout.piece(place) + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::copy(starts_.begin(), starts_.end() - 1, ends_.begin());
  for (const Place place : layout.places()) {
    if (layout.piece(place) == kNone) continue;
    const int slot = ends_[layout.piece(place)]++;
    places_[slot] = place;
    slots_[place] = slot;
    ways_[Layout::first(place)] |= 1U << (place & 1);
    ways_[layout.second(place)] |= 1U << opposite(place & 1);
  }
}

void Candidates::sort_cells() {
  const Layout& layout = *layout_;
  std::ranges::fill(number_starts_, 0);
  for (const Cell cell : layout.cells()) ++number_starts_[layout.number(cell)];
  std::partial_sum(number_starts_.begin(), number_starts_.end(), number_starts_.begin());
  for (auto cell = layout.cells().rbegin(); cell != layout.cells().rend(); ++cell) {
    by_number_[--number_starts_[layout.number(*cell)]] = *cell;
  }
}

void Candidates::settle(Place place) {
  const auto [first, second] = layout_->ends(place);
  open_[first] = open_[second] = 0;
  settled_places_[settled_++] = place;

  const int along = place & 1;
  for (const int way : Bits(ways_[first] & ~(1U << along))) remove(layout_->place(first, way));
  for (const int way : Bits(ways_[second] & ~(1U << opposite(along)))) {
    remove(layout_->place(second, way));
  }
  const PieceId piece = layout_->piece(place);
  const int start = starts_[piece];
  while (ends_[piece] > start + 1) remove(places_[start + (places_[start] == place ? 1 : 0)]);
}

void Candidates::undo_to(const Mark& mark) {
  while (removed_ > mark.removed) {
    const Place place = trail_[--removed_];
    ways_[Layout::first(place)] |= 1U << (place & 1);
    ways_[layout_->second(place)] |= 1U << opposite(place & 1);
    ++ends_[layout_->piece(place)];  // it is still the first of its piece's dead places
  }
  while (settled_ > mark.settled) {
    for (const Cell cell : layout_->ends(settled_places_[--settled_])) open_[cell] = 1;
  }
  lone_cells_.restore(mark.lone_cells);
  lone_pieces_.restore(mark.lone_pieces);
  dead_end_ = mark.dead_end;
}

}  // namespace quadrille::dominosa::reasoning

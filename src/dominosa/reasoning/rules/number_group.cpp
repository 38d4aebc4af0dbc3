#include "dominosa/reasoning/rules/number_group.hpp"

#include <bit>
#include <utility>

namespace quadrille::dominosa::reasoning {

bool NumberGroup::gather(const Candidates& board, int number) {
  number_ = number;
  if (board.layout().number_count() > kMaxSetNumbers || !list_members(board)) return false;
  // A domino that no cell takes means that the board has no solution.
  if (!match_around_double() || partners_of(all_) != matched_numbers_) return false;
  close();
  return true;
}

bool NumberGroup::list_members(const Candidates& board) {
  const Layout& layout = board.layout();
  if (std::ssize(board.cells_of(number_)) > kCapacity) return false;
  size_ = 0;
  for (const Cell cell : board.cells_of(number_)) {
    cells_[size_] = cell;
    size_ += board.is_open(cell) ? 1 : 0;
  }
  if (size_ < 3) return false;
  all_ = ~Mask{0} >> (kCapacity - size_);

  joinable_ = 0;
  for (int member = 0; member < size_; ++member) {
    const Cell cell = cells_[member];
    Mask partners = 0;
    for (int way = 0; way < kWays; ++way) {
      const Mask is_live = board.ways(cell) >> way & 1;
      partners |= is_live << (layout.number(layout.neighbour(cell, way)) % kCapacity);
    }
    joinable_ |= (partners >> number_ & 1) << member;
    partners_[member] = partners & ~bit(number_);
    joins_[member] = 0;
  }
  for (const int member : Bits(joinable_)) {
    for (const int other : Bits(joinable_ & (bit(member) - 1))) {
      const int way = layout.way_between(cells_[other], cells_[member]);
      if (way == kNone || !board.is_live(layout.place(cells_[other], way))) continue;
      joins_[member] |= bit(other);
      joins_[other] |= bit(member);
    }
  }
  return true;
}

bool NumberGroup::match_around_double() {
  matched_members_ = matched_numbers_ = anchors_ = 0;
  if (joinable_ == 0) return shortage_without(0) == 0;
  for (const int member : Bits(joinable_)) {
    for (const int other : Bits(joins_[member] & (bit(member) - 1))) {
      anchors_ = bit(member) | bit(other);
      if (shortage_without(anchors_) == 0) return true;
    }
  }
  return false;
}

Mask NumberGroup::shortage_without(Mask pair) {
  for (const int member : Bits(pair & matched_members_))
    matched_numbers_ ^= bit(number_of_[member]);
  matched_members_ &= ~pair;
  for (const int member : Bits(all_ & ~pair & ~matched_members_)) {
    Mask tried = 0;
    if (!augment(member, tried)) {
      Mask shortage = bit(member);
      for (const int number : Bits(tried)) shortage |= bit(member_of_[number]);
      return shortage;
    }
    matched_members_ |= bit(member);
  }
  return 0;
}

// Finds the member a domino, moving others along if it must (Kuhn's method).
bool NumberGroup::augment(int member, Mask& tried) {
  const auto take = [&](int number) {
    number_of_[member] = number;
    member_of_[number] = member;
    matched_numbers_ |= bit(number);
    return true;
  };
  if (const Mask free = partners_[member] & ~matched_numbers_) return take(*Bits(free));
  const Mask untried = partners_[member] & ~tried;
  tried |= untried;
  for (const int number : Bits(untried)) {
    if (augment(member_of_[number], tried)) return take(number);
  }
  return false;
}

// Warshall's transitive closure.
void NumberGroup::close() {
  const int size = size_;
  for (int member = 0; member < size; ++member) {
    Mask reach = bit(member);
    for (const int number : Bits(partners_[member])) reach |= bit(member_of_[number]);
    reach_[member] = reach;
  }
  for (int via = 0; via < size; ++via) {
    const Mask onward = reach_[via];
    for (int member = 0; member < size; ++member) {
      reach_[member] |= onward & (0 - (reach_[member] >> via & 1));
    }
  }
}

bool NumberGroup::holds_joined_pair(Mask set) const {
  for (const int member : Bits(set & joinable_)) {
    if ((joins_[member] & set) != 0) return true;
  }
  return false;
}

Mask NumberGroup::partners_of(Mask set) const {
  Mask partners = 0;
  for (const int member : Bits(set)) partners |= partners_[member];
  return partners;
}

bool NumberGroup::is_inside(Mask set, Cell cell) const {
  for (const int member : Bits(set)) {
    if (cells_[member] == cell) return true;
  }
  return false;
}

// The least closed set that holds the closed `set` and the member.
Mask NumberGroup::closed_set(Mask set, int member, Mask anchors) const {
  set |= reach_[member];
  if (!can_be_double(set)) return set;
  for (const int anchor : Bits(anchors)) set |= reach_[anchor];
  return set;
}

SetKind NumberGroup::kind_of(Mask set) const {
  if (!can_be_double(set)) return SetKind::apart;
  return (set & anchors_) == anchors_ ? SetKind::both_halves : SetKind::one_half;
}

void NumberGroup::confine_closed_sets(Inquiry& inquiry, Mask anchors,
                                      bool (*is_wanted)(const NumberGroup&, Mask)) const {
  Mask previous = 0;  // most members lead to one and the same large set
  for (int member = 0; member < size_; ++member) {
    const Mask least = closed_set(0, member, anchors);
    if (std::exchange(previous, least) == least || least == all_ || !is_wanted(*this, least))
      continue;
    confine(inquiry, least, kind_of(least));
    if (!inquiry.is_explaining()) continue;

    // The largest set that leaves out a cell may be the easiest to see, from the other side.
    for (const int outsider : Bits(all_ & ~least)) {
      Mask largest = least;
      for (const int other : Bits(all_ & ~least)) {
        const Mask larger = closed_set(largest, other, anchors);
        if ((larger & bit(outsider)) == 0 && is_wanted(*this, larger)) largest = larger;
      }
      if (largest != least) confine(inquiry, largest, kind_of(largest));
    }
  }
}

void NumberGroup::confine(Inquiry& inquiry, Mask set, SetKind kind) const {
  const Layout& layout = inquiry.layout;
  const Mask used_up = kind == SetKind::touched ? 0 : partners_of(set);
  const Mask outside = all_ & ~set;
  for (const int member : Bits(outside)) {
    for (const int number : Bits(partners_[member] & used_up)) {
      inquiry.rule_out_places(layout.piece_of(number_, number),
                              [&](Place place) { return layout.covers(place, cells_[member]); });
    }
  }
  if (kind == SetKind::both_halves ? can_be_double(outside)
                                   : kind != SetKind::apart && holds_joined_pair(outside)) {
    inquiry.rule_out_places(layout.piece_of(number_, number_), [&](Place place) {
      const bool first = is_inside(set, Layout::first(place));
      const bool second = is_inside(set, layout.second(place));
      return kind == SetKind::both_halves ? !(first && second) : !(first || second);
    });
  }
  inquiry.because([&](Finding& finding) {
    if (2 * std::popcount(set) <= size_) {
      give_near_side(finding, inquiry.board, set, kind);
    } else {
      give_far_side(finding, inquiry.board, set, kind);
    }
    finding.size = 3 * static_cast<int>(finding.cells.size());
  });
}

}  // namespace quadrille::dominosa::reasoning

// The open cells of one number, matched with the dominoes that show it, for the two set rules.
//
// Each cell takes a domino of its own, except the two "anchors", which share the double. Say that
// a cell leads to the cells matched with its other choices. A set that holds all that its cells
// lead to has no dominoes but those matched into it, and so uses them all up. The least such sets
// come from one transitive closure on 64-bit masks, where trying all subsets would take 2^n steps.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "dominosa/reasoning/rule.hpp"

namespace quadrille::dominosa::reasoning {

// Members of the group, or the numbers that they can be paired with.
using Mask = std::uint64_t;
constexpr Mask bit(int index) { return Mask{1} << index; }

// What a set of cells has to do with the double.
enum class SetKind : std::uint8_t {
  apart,        // k cells, none of which can be the double, have k dominoes
  one_half,     // k cells, no two of which can join, have k dominoes with the double
  both_halves,  // k cells have k - 1 dominoes with the double
  touched,      // k cells have k dominoes with the double, and two of them may join
};

class NumberGroup {
 public:
  // Returns false if there is nothing to find: too few cells, or no matching.
  bool gather(const Candidates& board, int number);

  Mask all() const { return all_; }
  // The two members that the matching gives the double, or none if it is settled or not a piece.
  Mask anchors() const { return anchors_; }
  // The members with which this one can form the double.
  Mask joins(int member) const { return joins_[member]; }
  bool can_be_double(Mask set) const { return (set & joinable_) != 0; }
  bool holds_joined_pair(Mask set) const;

  // A set of members that is short of dominoes if the double takes `pair`, or 0 if none is.
  Mask shortage_without(Mask pair);

  // Draws the conclusions of every least closed set that `is_wanted`. Where a set can hold the
  // double, it takes in `anchors`, which is one or both of anchors().
  void confine_closed_sets(Inquiry& inquiry, Mask anchors,
                           bool (*is_wanted)(const NumberGroup&, Mask)) const;
  // Rules out what the set forbids.
  void confine(Inquiry& inquiry, Mask set, SetKind kind) const;

 private:
  static constexpr int kCapacity = kMaxSetNumbers + 1;

  bool list_members(const Candidates& board);
  bool match_around_double();
  bool augment(int member, Mask& tried);
  void close();
  Mask closed_set(Mask set, int member, Mask anchors) const;
  SetKind kind_of(Mask set) const;
  Mask partners_of(Mask set) const;
  bool is_inside(Mask set, Cell cell) const;
  void give_near_side(Finding& finding, const Candidates& board, Mask set, SetKind kind) const;
  void give_far_side(Finding& finding, const Candidates& board, Mask set, SetKind kind) const;

  int number_ = 0;
  int size_ = 0;
  Mask all_ = 0;
  Mask joinable_ = 0;
  Mask anchors_ = 0;
  Mask matched_members_ = 0;
  Mask matched_numbers_ = 0;
  // Only the first size_ entries are ever set, and only those are read.
  std::array<Cell, kCapacity> cells_;
  std::array<Mask, kCapacity> partners_;  // the other numbers that a member can be paired with
  std::array<Mask, kCapacity> joins_;
  std::array<Mask, kCapacity> reach_;
  std::array<int, kCapacity> number_of_;  // the matching, from both sides
  std::array<int, kCapacity> member_of_;
};

// The sentences for a finding of NumberGroup::confine().
std::string describe_set(const Finding& finding, const Wording& words);

}  // namespace quadrille::dominosa::reasoning

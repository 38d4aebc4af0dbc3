// Wraps a figure round a box when its seams may be cut.
//
// Each laid square offers its neighbours the stance that keeps their seam whole. The search takes
// or refuses each offer in turn, so it meets every way once, and the figure stays in one piece.
// Only a figure with a hole needs it: a slit cannot end inside the sheet, where four squares meet,
// and one that runs from a rim to the same rim cuts the figure in two.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "nets/folding/roller.hpp"
#include "nets/folding/sheet.hpp"

namespace quadrille::nets {

class Slitter {
 public:
  // Told each square's stance. Returning false ends the search.
  using Visitor = std::function<bool(std::span<const Stance>)>;

  // The sheet is connected, and has the box's area.
  Slitter(const Sheet& sheet, const Roller& roller, const Context& context);

  // Visits every way with the first square in that stance. False if the visitor ended it, after
  // which this object is spent.
  bool wrap(const Stance& start, const Visitor& visit);

 private:
  struct Offer {
    int square;
    int place;
    Stance stance;
  };
  struct Choice {
    std::size_t offer;
    std::size_t offers_before;
  };

  bool is_open(const Offer& offer) const { return !laid_[offer.square] && !covered_[offer.place]; }
  bool was_offered(int square, const Stance& stance, int except_from) const;
  void take(std::size_t index);
  std::size_t undo();
  bool can_do_without(std::size_t index);
  bool square_is_in_reach(int square, std::size_t first_offer);
  bool place_is_in_reach(const Stance& stance, std::size_t first_offer);

  const Sheet& sheet_;
  const Roller& roller_;
  const Context& context_;
  std::vector<Stance> stances_;
  std::vector<std::uint8_t> laid_;     // by square
  std::vector<std::uint8_t> covered_;  // by place
  std::vector<Offer> offers_;
  std::vector<Choice> choices_;
  std::uint32_t steps_ = 0;

  // Scratch space of the floods, which stamp their goals and what they have seen.
  std::vector<std::uint64_t> stamps_;
  std::uint64_t clock_ = 0;
  std::vector<int> square_queue_;
  std::vector<Stance> stance_queue_;
};

}  // namespace quadrille::nets

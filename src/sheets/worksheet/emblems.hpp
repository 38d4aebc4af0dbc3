// The symbols that are printed on a cube's faces. They are shapes, so they need no font.
#pragma once

#include <string_view>
#include <vector>

#include "sheets/layout/drawing.hpp"

namespace quadrille::sheets {

struct Emblem {
  std::string_view name;
  int period = 4;  // the fewest quarter turns after which it looks the same: 1, 2 or 4
  Path shape;      // upright, in the square from (-1, -1) to (1, 1)
};

const std::vector<Emblem>& emblems();

// An emblem on a face, turned clockwise. Marks that look the same are equal.
class Mark {
 public:
  Mark() = default;
  Mark(const Emblem& emblem, int turns) : emblem_(&emblem), turns_(turns % emblem.period) {}

  const Emblem& emblem() const { return *emblem_; }
  int turns() const { return turns_; }
  Mark turned(int more) const { return {*emblem_, turns_ + more}; }
  // `face` takes the square from (-1, -1) to (1, 1) to the face's place on the page.
  void draw(Canvas& canvas, Frame face) const;

  friend bool operator==(const Mark&, const Mark&) = default;

 private:
  const Emblem* emblem_ = nullptr;
  int turns_ = 0;
};

}  // namespace quadrille::sheets

// Wraps an uncut figure round a box. The stance of one square fixes all the others.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nets/folding/roller.hpp"
#include "nets/folding/sheet.hpp"

namespace quadrille::nets {

// Two squares that spoil a try, and how many squares lay well by then.
struct Clash {
  Obstacle::Kind kind{};
  int first = 0;
  int second = 0;
  int laid = 0;
};

class Wrapper {
 public:
  // The sheet is connected, and has the box's area.
  Wrapper(const Sheet& sheet, const Roller& roller)
      : sheet_(sheet), roller_(roller), stances_(sheet.area()), covers_(sheet.area()) {}

  // Lays the figure with its first square in that stance. No clash means that it folds.
  std::optional<Clash> wrap(const Stance& start) {
    ++try_;
    stances_[0] = start;
    covers_[roller_.place(start)] = {try_, 0};
    int laid = 1;
    for (const Sheet::Step& step : sheet_.steps()) {
      const Stance stance = roller_.roll(stances_[step.from], step.way);
      Cover& cover = covers_[roller_.place(stance)];
      if (cover.last_try == try_) {
        return Clash{Obstacle::Kind::overlap, cover.square, step.square, laid};
      }
      cover = {try_, step.square};
      stances_[step.square] = stance;
      ++laid;
    }
    return find_tear();
  }

  std::span<const Stance> stances() const { return stances_; }

 private:
  // Stamping a place with the try spares clearing the surface for each of them.
  struct Cover {
    int last_try = 0;
    int square = 0;
  };

  std::optional<Clash> find_tear() const {
    for (int square = 0; square < sheet_.area(); ++square) {
      for (const int way : {kEast, kSouth}) {
        const int other = sheet_.neighbour(square, way);
        if (other != Sheet::kNone && stances_[other] != roller_.roll(stances_[square], way)) {
          return Clash{Obstacle::Kind::torn, square, other, sheet_.area()};
        }
      }
    }
    return std::nullopt;
  }

  const Sheet& sheet_;
  const Roller& roller_;
  std::vector<Stance> stances_;
  std::vector<Cover> covers_;
  int try_ = 0;
};

}  // namespace quadrille::nets

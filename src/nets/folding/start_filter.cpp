#include "nets/folding/start_filter.hpp"

#include <cstdint>

namespace quadrille::nets {
namespace {

constexpr int kLeastAreaToFilter = 200;
// Walking back from the elbows must cost less than trying every start would.
constexpr std::int64_t kFilterStepsPerSquare = 32;

}  // namespace

StartFilter::StartFilter(const Sheet& sheet) {
  if (sheet.area() < kLeastAreaToFilter) return;
  step_to_.resize(sheet.area());
  std::vector<int> depths(sheet.area());
  for (const Sheet::Step& step : sheet.steps()) {
    step_to_[step.square] = step;
    depths[step.square] = depths[step.from] + 1;
  }
  std::int64_t steps = 0;
  for (int square = 0; square < sheet.area(); ++square) {
    for (int way = 0; way < kWays; ++way) {
      const int next_way = (way + 1) % kWays;
      const int arm = sheet.neighbour(square, way);
      if (arm == Sheet::kNone || sheet.neighbour(square, next_way) == Sheet::kNone) continue;
      if (sheet.neighbour(arm, next_way) != Sheet::kNone) continue;
      elbows_.push_back({square, way});
      steps += depths[square];
    }
  }
  pays_ = steps <= kFilterStepsPerSquare * sheet.area();
}

void StartFilter::aim_at(const Roller& roller) {
  if (!pays_) return;
  roller_ = &roller;
  classes_.clear();
  roller.for_each_start([&](const Stance& stance) {
    const auto leaves_face = [&](int way) { return roller.roll(stance, way).face != stance.face; };
    if (leaves_face(kEast) && leaves_face(kSouth)) {
      for (const Elbow elbow : elbows_) classes_.insert(roller.class_of(start_for(elbow, stance)));
    }
    return true;
  });
}

// `corner` has a corner of the box to its south-east.
Stance StartFilter::start_for(Elbow elbow, Stance corner) const {
  Stance stance = corner;
  for (int way = elbow.way; way < kWays; ++way) stance = turned_clockwise(stance);
  for (int square = elbow.square; square != 0; square = step_to_[square].from) {
    stance = roller_->roll(stance, reversed(step_to_[square].way));
  }
  return stance;
}

}  // namespace quadrille::nets

// Finds the ways to fold a figure: each box in turn, from each start up to its rotations.
#include "quadrille/nets/fold.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "nets/folding/slitter.hpp"
#include "nets/folding/start_filter.hpp"
#include "nets/folding/wrapper.hpp"
#include "quadrille/error.hpp"

namespace quadrille::nets {
namespace {

constexpr int kSquaresPerStopCheck = 1 << 16;

Placement placement_of(const Stance& stance) {
  Placement placement{stance.face, stance.cube, normal(stance.east), normal(stance.south)};
  for (const Face side : {stance.face, opposite(stance.east), opposite(stance.south)}) {
    placement.corner[axis_of(side)] += sign_of(side) > 0;
  }
  return placement;
}

// Folds one connected figure into boxes of its area.
class Folder {
 public:
  Folder(const Figure& figure, const Sheet& sheet, const FoldOptions& options,
         const Context& context)
      : figure_(figure), sheet_(sheet), options_(options), context_(context), filter_(sheet) {}

  // Appends the ways into the box. False if there are none.
  bool fold_into(const Box& box, std::vector<Folding>& foldings) {
    const Roller roller(box);
    int ways = 0;
    const auto keep = [&](std::span<const Stance> stances) {
      foldings.push_back(folding_of(box, roller, stances));
      return ++ways < options_.max_ways;
    };
    Wrapper wrapper(sheet_, roller);
    std::optional<Slitter> slitter;
    if (options_.slits && sheet_.has_hole()) slitter.emplace(sheet_, roller, context_);
    context_.throw_if_stopped();
    filter_.aim_at(roller);
    roller.for_each_start([&](const Stance& start) {
      // A refusal needs at least one clash to show.
      if (!slitter && furthest_.laid > 0 && !filter_.admits(start)) return true;
      const std::optional<Clash> clash = wrapper.wrap(start);
      if (clash) note(*clash, box);
      if (slitter) return slitter->wrap(start, keep);
      return clash || keep(wrapper.stances());
    });
    return ways > 0;
  }

  // The clash of the try that came furthest.
  Obstacle obstacle() const {
    const auto [first, second] = std::minmax(furthest_.first, furthest_.second);
    return {.kind = furthest_.kind,
            .area = figure_.area(),
            .box = furthest_box_,
            .first = figure_.squares()[first],
            .second = figure_.squares()[second],
            .slits_tried = options_.slits};
  }

  void forget_clashes() { furthest_ = {}; }

 private:
  void note(const Clash& clash, const Box& box) {
    if (clash.laid > furthest_.laid) {
      furthest_ = clash;
      furthest_box_ = box;
    }
    unchecked_squares_ += clash.laid;
    if (unchecked_squares_ < kSquaresPerStopCheck) return;
    unchecked_squares_ = 0;
    context_.throw_if_stopped();
  }

  Folding folding_of(const Box& box, const Roller& roller, std::span<const Stance> stances) const {
    Folding folding{box};
    folding.placements.reserve(stances.size());
    for (int square = 0; square < sheet_.area(); ++square) {
      folding.placements.push_back(placement_of(stances[square]));
      for (const int way : {kEast, kSouth}) {
        const int other = sheet_.neighbour(square, way);
        if (other == Sheet::kNone) continue;
        const Seam seam{figure_.squares()[square], figure_.squares()[other]};
        if (stances[other] != roller.roll(stances[square], way)) {
          folding.slits.push_back(seam);
        } else if (stances[other].face != stances[square].face) {
          folding.creases.push_back(seam);
        }
      }
    }
    return folding;
  }

  const Figure& figure_;
  const Sheet& sheet_;
  const FoldOptions& options_;
  const Context& context_;
  StartFilter filter_;
  Clash furthest_;
  Box furthest_box_;
  int unchecked_squares_ = 0;
};

constexpr int kMaxFoldedSquares = 1'000'000;

FoldResult fold_into_any(Folder& folder, int area) {
  const std::vector<Box> boxes = boxes_of_area(area);
  if (boxes.empty()) return {.obstacle = Obstacle{Obstacle::Kind::no_box, area}};
  FoldResult result;
  for (const Box& box : boxes) folder.fold_into(box, result.foldings);
  if (result.foldings.empty()) {
    result.obstacle = folder.obstacle();
    result.obstacle->other_boxes_tried = boxes.size() > 1;
  }
  return result;
}

FoldResult fold_into_each(Folder& folder, int area, std::vector<Box> boxes) {
  std::ranges::sort(boxes);
  boxes.erase(std::unique(boxes.begin(), boxes.end()), boxes.end());
  FoldResult result;
  for (const Box& box : boxes) {
    folder.forget_clashes();
    const bool fits = box.area() == area;
    if ((fits && folder.fold_into(box, result.foldings)) || result.obstacle) continue;
    result.obstacle = fits ? folder.obstacle() : Obstacle{Obstacle::Kind::wrong_area, area, box};
  }
  return result;
}

}  // namespace

std::vector<Box> FoldResult::boxes() const {
  std::vector<Box> found;
  for (const Folding& folding : foldings) {
    if (found.empty() || found.back() != folding.box) found.push_back(folding.box);
  }
  return found;
}

FoldResult fold(const Figure& figure, const FoldOptions& options, const Context& context) {
  if (figure.area() == 0) return {.obstacle = Obstacle{Obstacle::Kind::no_box}};
  if (figure.area() > kMaxFoldedSquares) {
    throw LimitError(
        formatted("the figure has {} squares; the limit is {}", figure.area(), kMaxFoldedSquares));
  }
  const Sheet sheet(figure.squares());
  if (const int stray = sheet.stray_square(); stray != Sheet::kNone) {
    return {.obstacle = Obstacle{.kind = Obstacle::Kind::disconnected,
                                 .area = figure.area(),
                                 .first = figure.squares().front(),
                                 .second = figure.squares()[stray]}};
  }
  Folder folder(figure, sheet, options, context);
  return options.boxes.empty() ? fold_into_any(folder, figure.area())
                               : fold_into_each(folder, figure.area(), options.boxes);
}

bool is_net(const Figure& figure, const Box& box) {
  if (figure.area() != box.area()) return false;
  const Sheet sheet(figure.squares());
  if (sheet.stray_square() != Sheet::kNone) return false;
  const Roller roller(box);
  Wrapper wrapper(sheet, roller);
  bool clashes = true;
  roller.for_each_start([&](const Stance& start) {
    clashes = wrapper.wrap(start).has_value();
    return clashes;
  });
  return !clashes;
}

}  // namespace quadrille::nets

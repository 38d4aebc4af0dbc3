// Chooses the size, the net and the turn of a cut-out.
#include "sheets/cutout/cutout.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "base/format.hpp"
#include "quadrille/error.hpp"
#include "sheets/figures/hexominoes.hpp"

namespace quadrille::sheets {
namespace {

constexpr double kSmallestSquare = 5;
constexpr double kThinnestBox = 2;
constexpr Frame kQuarterTurn{.across = {0, 1}, .down = {-1, 0}};

double tab_depth(double face, const CutoutOptions& options) {
  constexpr double kDeepestUsualTab = 12;
  return options.tab.value_or(std::min(std::max(face / 4, 5.0), kDeepestUsualTab));
}

struct Fitted {
  Pattern pattern;
  double room = 0;  // how many times larger it could be; below 1, it does not fit
};

// The pattern and turn that leave most room, in the middle of the page.
Fitted best_fit(const std::vector<Pattern>& patterns, Extent page) {
  constexpr double kRealGain = 1 + 1e-9;
  const Rect area = pattern_area(page);
  Fitted best;
  for (const Pattern& upright : patterns) {
    for (const Pattern& pattern : {upright, upright.mapped(kQuarterTurn)}) {
      const Rect bounds = Rect::holding(pattern.outline());
      const double room = std::min(area.width / bounds.width, area.height / bounds.height);
      if (room > best.room * kRealGain) {
        best = {pattern.mapped({.origin = area.centre() - bounds.centre()}), room};
      }
    }
  }
  return best;
}

// The largest size, in half millimetres, at which a pattern fits; or 0. Tabs do not grow in
// proportion, so it is found by halving.
double largest_size(const std::function<Fitted(double)>& fitted_at, Extent page) {
  int fits = 0;
  int too_large = static_cast<int>(2 * std::max(page.width, page.height));
  while (too_large - fits > 1) {
    const int halves = (fits + too_large) / 2;
    (fitted_at(halves / 2.0).room >= 1 ? fits : too_large) = halves;
  }
  return fits / 2.0;
}

std::string page_name(Extent page) {
  return formatted("a page of {} by {} mm", millimetres(page.width), millimetres(page.height));
}

// The same for two patterns just if one is the other turned or flipped.
std::vector<std::array<double, 2>> shape_key(const nets::Figure& net, const Pattern& pattern) {
  std::vector<std::array<double, 2>> least;
  for (const Move move : kMoves) {
    std::vector<std::array<double, 2>> key(static_cast<std::size_t>(net.size().rows) *
                                           net.size().columns);
    const Size size = apply(move, net.size());
    for (int i = 0; i < net.area(); ++i) {
      const Position at = apply(move, net.squares()[i], net.size());
      const double width = std::round(pattern.squares[i].width * 1e6);
      const double height = std::round(pattern.squares[i].height * 1e6);
      key[at.row * size.columns + at.column] =
          swaps_axes(move) ? std::array{height, width} : std::array{width, height};
    }
    if (size == net.size() && (least.empty() || key < least)) least = key;
  }
  return least;
}

}  // namespace

Cutout net_cutout(const nets::Figure& figure, const nets::Folding& folding,
                  std::optional<double> square, const CutoutOptions& options) {
  if (figure.area() > kMaxCutoutArea) {
    throw LimitError(formatted("the net has {} squares; the limit for a cut-out is {}",
                               figure.area(), kMaxCutoutArea));
  }
  if (square && *square < kSmallestSquare) {
    throw InputError(formatted("squares of {} mm are too small to cut and glue; use {} mm or more",
                               millimetres(*square), kSmallestSquare));
  }
  const auto fitted_at = [&](double side) {
    return best_fit({make_pattern(figure, folding, {side, side, side}, tab_depth(side, options))},
                    options.page);
  };
  const double side = square ? *square : largest_size(fitted_at, options.page);
  Fitted fitted = fitted_at(std::max(side, kSmallestSquare));
  if (fitted.room < 1) {
    const double largest = largest_size(fitted_at, options.page);
    throw InputError(formatted(
        "with squares of {} mm the net does not fit {}; choose a larger --page{}",
        millimetres(std::max(side, kSmallestSquare)), page_name(options.page),
        largest < kSmallestSquare ? "" : formatted(", or --square {}mm", millimetres(largest))));
  }
  const auto [a, b, c] = folding.box.sides();
  const std::string what =
      formatted("{} with {} mm squares", to_string(folding.box), millimetres(side));
  return {options.page,
          std::move(fitted.pattern),
          {a * side, b * side, c * side},
          options.title.empty() ? what : options.title};
}

std::vector<Pattern> whole_face_nets(const std::array<double, 3>& sides, double tab) {
  std::vector<Pattern> patterns;
  for (const nets::Figure& net : cube_nets()) {
    const nets::Folding folding = fold(net).foldings.front();
    std::set<std::vector<std::array<double, 2>>> seen;
    std::array<double, 3> unit = sides;
    std::ranges::sort(unit);
    do {
      Pattern pattern = make_pattern(net, folding, unit, tab);
      if (seen.insert(shape_key(net, pattern)).second) patterns.push_back(std::move(pattern));
    } while (std::ranges::next_permutation(unit).found);
  }
  return patterns;
}

Cutout box_cutout(const std::array<double, 3>& sides, bool fit, const CutoutOptions& options) {
  std::array<double, 3> rising = sides;
  std::ranges::sort(rising);
  const auto sides_at = [&](double longest) {
    const double scale = longest / rising[2];
    return std::array{sides[0] * scale, sides[1] * scale, sides[2] * scale};
  };
  const auto fitted_at = [&](double longest) {
    const double tab = tab_depth(rising[1] * longest / rising[2], options);
    return best_fit(whole_face_nets(sides_at(longest), tab), options.page);
  };
  const double longest = fit ? largest_size(fitted_at, options.page) : rising[2];
  const std::array<double, 3> made = sides_at(longest);
  if (std::ranges::min(made) < kThinnestBox) {
    throw InputError(formatted("a side of {} mm is too narrow to fold; each needs {} mm or more",
                               millimetres(std::ranges::min(made)), kThinnestBox));
  }
  Fitted fitted = fitted_at(longest);
  if (fitted.room < 1) {
    const Rect needed = Rect::holding(fitted.pattern.outline());
    const Rect area = pattern_area(options.page);
    throw InputError(formatted(
        "no net of this box fits {}; use --page {:.0f}x{:.0f}mm or larger, or shrink it with --fit",
        page_name(options.page),
        std::ceil(options.page.width + std::max(0.0, needed.width - area.width)),
        std::ceil(options.page.height + std::max(0.0, needed.height - area.height))));
  }
  std::string title = options.title.empty() ? "Box" : options.title;
  if (fit) title += formatted(" at {:.0f}% of true size", 100 * longest / rising[2]);
  return {options.page, std::move(fitted.pattern), made, title};
}

}  // namespace quadrille::sheets

#include "plain_nets.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "quadrille/canonical.hpp"

namespace quadrille::bench {
namespace {

using nets::Point;

constexpr std::array<Position, 4> kPlaneSteps = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

Position plus(Position at, Position step) { return {at.row + step.row, at.column + step.column}; }

Point plus(Point point, const Point& step, int times) {
  for (int axis = 0; axis < 3; ++axis) point[axis] += times * step[axis];
  return point;
}

// A square lying on the box. Coordinates are doubled, so that its centre is a whole point.
struct Tile {
  Point centre;
  Point east;
  Point south;
  Point outward;
  friend auto operator<=>(const Tile&, const Tile&) = default;
};

// Walks to the middle of a side, and on from there: straight, or down over the box's edge.
Tile next_tile(Tile tile, Position step, const nets::Box& box) {
  const int sign = step.row + step.column;
  Point& along = step.row == 0 ? tile.east : tile.south;
  const Point middle = plus(tile.centre, along, sign);
  for (int axis = 0; axis < 3; ++axis) {
    if (along[axis] == 0 || middle[axis] % (2 * box.sides()[axis]) != 0) continue;
    const Point inward = plus({}, tile.outward, -sign);
    tile.outward = plus({}, along, sign);
    along = inward;
    break;
  }
  tile.centre = plus(middle, along, sign);
  return tile;
}

// Every tile with its printed side outward, numbered, with its square and its four neighbours.
struct Tiling {
  explicit Tiling(const nets::Box& box) {
    std::vector<Tile> tiles = {{{1, 1, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}}};
    std::map<Tile, int> numbers = {{tiles[0], 0}};
    std::map<Point, int> centres;
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
      squares.push_back(centres.emplace(tiles[tile].centre, centres.size()).first->second);
      next.emplace_back();
      for (int way = 0; way < 4; ++way) {
        const auto [known, is_new] =
            numbers.emplace(next_tile(tiles[tile], kPlaneSteps[way], box), tiles.size());
        if (is_new) tiles.push_back(known->first);
        next[tile][way] = known->second;
      }
    }
  }

  std::vector<int> squares;
  std::vector<std::array<int, 4>> next;
};

// Grows every connected set of tiles from tile 0, by Redelmeier's method.
class PlainEnumerator {
 public:
  PlainEnumerator(const nets::Box& box, bool slits)
      : tiling_(box),
        area_(static_cast<int>(box.area())),
        slits_(slits),
        tile_at_({2 * area_ + 3, 2 * area_ + 3}, kEmpty),
        covered_(area_),
        candidates_{{{area_ + 1, area_ + 1}, 0}} {}

  std::set<std::string> run() {
    grow(0);
    return std::move(outlines_);
  }

 private:
  static constexpr int kEmpty = -1;
  using Candidate = std::pair<Position, int>;

  bool fits(Position at, int tile) const {
    if (tile_at_[at] != kEmpty || covered_[tiling_.squares[tile]]) return false;
    for (int way = 0; way < 4 && !slits_; ++way) {
      const int other = tile_at_[plus(at, kPlaneSteps[way])];
      if (other != kEmpty && other != tiling_.next[tile][way]) return false;
    }
    return true;
  }

  void grow(std::size_t first) {
    if (std::ssize(figure_) == area_) {
      outlines_.insert(to_row_form(canonical(to_symbols(nets::Figure(figure_))).grid));
      return;
    }
    const std::size_t end = candidates_.size();
    for (std::size_t chosen = first; chosen < end; ++chosen) {
      const auto [at, tile] = candidates_[chosen];
      if (!fits(at, tile)) continue;
      tile_at_[at] = tile;
      covered_[tiling_.squares[tile]] = 1;
      figure_.push_back(at);
      for (int way = 0; way < 4; ++way) {
        const Candidate next{plus(at, kPlaneSteps[way]), tiling_.next[tile][way]};
        if (fits(next.first, next.second) && std::ranges::count(candidates_, next) == 0) {
          candidates_.push_back(next);
        }
      }
      grow(chosen + 1);
      candidates_.resize(end);
      figure_.pop_back();
      covered_[tiling_.squares[tile]] = 0;
      tile_at_[at] = kEmpty;
    }
  }

  Tiling tiling_;
  int area_;
  bool slits_;
  Grid<int> tile_at_;
  std::vector<char> covered_;
  std::vector<Candidate> candidates_;
  std::vector<Position> figure_;
  std::set<std::string> outlines_;
};

bool folds_from(const nets::Figure& figure, const Tiling& tiling, int first_tile) {
  std::map<Position, int> tiles = {{figure.squares().front(), first_tile}};
  std::set<int> covered;
  for (std::vector pending = {figure.squares().front()}; !pending.empty();) {
    const Position at = pending.back();
    pending.pop_back();
    if (!covered.insert(tiling.squares[tiles[at]]).second) return false;
    for (int way = 0; way < 4; ++way) {
      const Position beside = plus(at, kPlaneSteps[way]);
      if (!figure.index_of(beside)) continue;
      const int tile = tiling.next[tiles[at]][way];
      const auto [known, is_new] = tiles.emplace(beside, tile);
      if (known->second != tile) return false;
      if (is_new) pending.push_back(beside);
    }
  }
  return std::ssize(covered) == figure.area();
}

}  // namespace

std::set<std::string> plain_nets(const nets::Box& box, bool slits) {
  return PlainEnumerator(box, slits).run();
}

int plain_folding_poses(const nets::Figure& figure, const nets::Box& box) {
  if (figure.area() != box.area()) return 0;
  const Tiling tiling(box);
  int poses = 0;
  for (int tile = 0; tile < std::ssize(tiling.squares); ++tile) {
    poses += folds_from(figure, tiling, tile);
  }
  return poses;
}

}  // namespace quadrille::bench

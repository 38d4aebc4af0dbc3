#include "nets/common/seeds.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>

#include "nets/folding/wrapper.hpp"

namespace quadrille::nets {
namespace {

constexpr std::uint16_t kNoSeed = std::numeric_limits<std::uint16_t>::max();

struct RootSquare {
  int box;
  int place;
};

RootSquare choose_root_square(std::span<const Surface> surfaces, int rank) {
  std::vector<RootSquare> roots;
  for (int box = 0; box < std::ssize(surfaces); ++box) {
    for (const int place : surfaces[box].unlike_places()) roots.push_back({box, place});
  }
  return roots[rank];
}

// Steps to the next choice of one item from each list. False after the last.
bool advance_choice(std::vector<int>& choice, std::span<const int> sizes) {
  for (std::size_t list = 0; list < choice.size(); ++list) {
    if (++choice[list] < sizes[list]) return true;
    choice[list] = 0;
  }
  return false;
}

// Each way to fold the sheet, as a pose for each square.
std::vector<std::vector<Pose>> poses_of_foldings(const Sheet& sheet, const Surface& surface) {
  std::vector<std::vector<Pose>> foldings;
  Wrapper wrapper(sheet, surface.roller());
  surface.roller().for_each_start([&](const Stance& start) {
    if (wrapper.wrap(start)) return true;
    auto& poses = foldings.emplace_back();
    for (const Stance& stance : wrapper.stances()) poses.push_back(surface.pose_of(stance));
    return true;
  });
  return foldings;
}

// The squares as seen from one of them, with `way` turned to the east, and then perhaps flipped.
std::vector<Position> seen_from(const Figure& figure, Position origin, int way, bool flipped) {
  const Position east = moved({}, way);
  const Position south = moved({}, (way + (flipped ? kNorth : kSouth)) % kWays);
  std::vector<Position> squares;
  squares.reserve(figure.squares().size());
  for (const Position at : figure.squares()) {
    const int rows = at.row - origin.row;
    const int columns = at.column - origin.column;
    squares.push_back(
        {rows * south.row + columns * south.column, rows * east.row + columns * east.column});
  }
  std::ranges::sort(squares);
  return squares;
}

// Calls visit(square, way, edges) for both directions of every seam, in every choice of a folding
// for each box.
template <class Visit>
void for_each_seam(const Figure& figure, std::span<const Surface> surfaces, Visit visit) {
  const Sheet sheet(figure.squares());
  std::vector<std::vector<std::vector<Pose>>> foldings;
  std::vector<int> ways;
  for (const Surface& surface : surfaces) {
    foldings.push_back(poses_of_foldings(sheet, surface));
    if (foldings.back().empty()) return;
    ways.push_back(static_cast<int>(foldings.back().size()));
  }
  std::vector<int> choice(surfaces.size());
  Seeds::Edges edges(surfaces.size());
  do {
    for (int side = 0; side < kWays * sheet.area(); ++side) {
      const int square = side / kWays;
      const int way = side % kWays;
      if (sheet.neighbour(square, way) == Sheet::kNone) continue;
      for (std::size_t box = 0; box < edges.size(); ++box) {
        edges[box] = turned(foldings[box][choice[box]][square], way);
      }
      visit(figure.squares()[square], way, edges);
    }
  } while (advance_choice(choice, ways));
}

}  // namespace

Seeds::Seeds(std::span<const Box> boxes, int root) {
  int keys = 1;
  for (const Box& box : boxes) {
    strides_.push_back(keys);
    keys *= static_cast<int>(surfaces_.emplace_back(box).starts().size());
  }
  seed_of_key_.assign(keys, kNoSeed);
  const RootSquare square = choose_root_square(surfaces_, root);
  for (int side = 0; side < kWays; ++side) add_seeds_from(square.box, pose_at(square.place, side));
}

int Seeds::key(const Edges& edges) const {
  int sum = 0;
  for (int box = 0; box < std::ssize(edges); ++box) sum += key_part(box, edges[box]);
  return sum;
}

Seeds::Edges Seeds::mirrored(Edges edges) const {
  for (std::size_t box = 0; box < edges.size(); ++box) {
    const auto symmetries = surfaces_[box].symmetries();
    edges[box] =
        std::ranges::find(symmetries, true, &Surface::Symmetry::mirrors)->image[edges[box]];
  }
  return edges;
}

Seeds::Edges Seeds::reversed_edges(Edges edges) const {
  for (std::size_t box = 0; box < edges.size(); ++box) {
    edges[box] = surfaces_[box].reverse(edges[box]);
  }
  return edges;
}

// Adds the kinds that have this edge on this box.
void Seeds::add_seeds_from(int box, Pose edge) {
  std::vector<int> sizes;
  for (const Surface& each : surfaces_) sizes.push_back(static_cast<int>(each.starts().size()));
  sizes[box] = 1;
  std::vector<int> choice(sizes.size());
  Edges edges(sizes.size());
  do {
    for (std::size_t other = 0; other < edges.size(); ++other) {
      edges[other] = surfaces_[other].starts()[choice[other]];
    }
    edges[box] = edge;
    if (seed_of_key_[key(edges)] == kNoSeed) add_seed(edges);
  } while (advance_choice(choice, sizes));
}

void Seeds::add_seed(const Edges& edges) {
  const Edges back = reversed_edges(edges);
  for (const Edges& image : {edges, mirrored(edges), back, mirrored(back)}) {
    seed_of_key_[key(image)] = static_cast<std::uint16_t>(seeds_.size());
  }
  seeds_.push_back(edges);
}

bool Seeds::owns(int seed, const Figure& figure, Position origin) const {
  const std::array<int, 2> keys = {key(seeds_[seed]), key(mirrored(seeds_[seed]))};
  const std::vector<Position> own = seen_from(figure, origin, kEast, false);
  bool folds = false;
  bool has_better = false;
  for_each_seam(figure, surfaces_, [&](Position square, int way, const Edges& edges) {
    const int seam = key(edges);
    has_better |= is_banned(seam, seed);
    for (const bool flipped : {false, true}) {
      if (has_better || seam != keys[flipped]) continue;
      const auto order = seen_from(figure, square, way, flipped) <=> own;
      has_better = order < 0;
      folds |= order == 0;
    }
  });
  return folds && !has_better;
}

}  // namespace quadrille::nets

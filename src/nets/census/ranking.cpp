#include "nets/census/ranking.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "nets/folding/slitter.hpp"

namespace quadrille::nets {
namespace {

// The best root lies close to its images, so that the search reaches them all early.
int choose_root(const Surface& surface, int rank) {
  std::vector<std::pair<int, int>> roots;
  for (const int place : surface.unlike_places()) {
    const std::vector<int> steps = surface.distances({place});
    int spread = 0;
    for (const Surface::Symmetry& symmetry : surface.symmetries()) {
      spread += steps[place_of(symmetry.image[pose_at(place, 0)])];
    }
    roots.emplace_back(spread, place);
  }
  std::ranges::sort(roots);
  return roots[rank].second;
}

}  // namespace

int count_roots(const Box& box) {
  return 2 * static_cast<int>(Surface(box).unlike_places().size());
}

Surface rooted_surface(const Box& box, int root) {
  const Surface plain(box);
  const auto squares = static_cast<int>(plain.unlike_places().size());
  const int first = choose_root(plain, root % squares);
  const int outward = root < squares ? 1 : -1;
  const std::vector<int> from_orbit = plain.distances(plain.orbit(first));
  const std::vector<int> from_root = plain.distances({first});
  std::vector<int> order(plain.area());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int place) {
    return std::tuple(place != first, from_orbit[place], outward * from_root[place], place);
  });
  return Surface(box, order);
}

Ranking::Ranking(const Surface& surface) : surface_(surface) {
  std::vector<bool> listed(surface.poses());
  for (int pose = 0; pose < surface.poses(); ++pose) {
    const auto orbit_start = std::ssize(edges_);
    for (const Surface::Symmetry& symmetry : surface.symmetries()) {
      const Pose image = symmetry.image[pose];
      const Pose edge = std::min(image, surface.reverse(image));
      if (!listed[edge]) edges_.push_back(edge);
      listed[edge] = true;
    }
    std::sort(edges_.begin() + orbit_start, edges_.end());
  }
  for (const Surface::Symmetry& symmetry : surface.symmetries()) {
    auto& moved = moved_.emplace_back();
    for (const Pose edge : edges_) {
      const Pose image = symmetry.image[edge];
      if (image != edge && image != surface.reverse(edge)) moved.push_back({edge, image});
    }
  }
}

bool Ranking::outranks(const JoinedEdges& rival, const JoinedEdges& own) const {
  return std::ranges::any_of(surface_.symmetries(), [&](const Surface::Symmetry& symmetry) {
    for (const Pose edge : edges_) {
      if (rival[symmetry.image[edge]] != own[edge]) return own[edge] == 0;
    }
    return false;
  });
}

bool Ranking::any_folding_outranks(const Figure& figure, const JoinedEdges& own,
                                   const Context& context) const {
  const Sheet sheet(figure.squares());
  const Roller& roller = surface_.roller();
  JoinedEdges rival(own.size());
  bool outranked = false;
  const Slitter::Visitor compare = [&](std::span<const Stance> stances) {
    for (int square = 0; square < sheet.area(); ++square) {
      const Pose pose = surface_.pose_of(stances[square]);
      for (int way = 0; way < kWays; ++way) {
        const int other = sheet.neighbour(square, way);
        rival[turned(pose, way)] =
            other != Sheet::kNone && stances[other] == roller.roll(stances[square], way);
      }
    }
    outranked = outranks(rival, own);
    return !outranked;
  };
  Slitter slitter(sheet, roller, context);
  roller.for_each_start([&](const Stance& start) { return slitter.wrap(start, compare); });
  return outranked;
}

}  // namespace quadrille::nets

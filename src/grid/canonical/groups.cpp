// The four groups of moves.
#include <algorithm>
#include <array>

#include "quadrille/canonical.hpp"

namespace quadrille {
namespace {

constexpr std::array<std::string_view, 4> kGroupNames = {"full", "turns", "flips", "none"};
constexpr std::array kTurns = {Move::identity, Move::left, Move::right, Move::half};
constexpr std::array kFlips = {Move::identity, Move::half, Move::flip_left_right,
                               Move::flip_up_down};

}  // namespace

std::string_view name(Group group) { return kGroupNames[static_cast<std::size_t>(group)]; }

std::optional<Group> group_named(std::string_view name) {
  const auto* found = std::ranges::find(kGroupNames, name);
  if (found == kGroupNames.end()) return std::nullopt;
  return static_cast<Group>(found - kGroupNames.begin());
}

std::span<const Move> moves_of(Group group) {
  switch (group) {
    case Group::full: return kMoves;
    case Group::turns: return kTurns;
    case Group::flips: return kFlips;
    case Group::none: break;
  }
  return std::span(kMoves).first(1);
}

}  // namespace quadrille

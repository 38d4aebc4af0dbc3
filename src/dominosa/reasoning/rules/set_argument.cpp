// What a finding of the set rules rests on, and its sentences. A set of cells and the rest of their
// number make the same point from two sides, so the smaller is told.
#include <algorithm>

#include "dominosa/reasoning/rules/number_group.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

// A finding's form is its SetKind, plus this if it is told from the side of the other cells.
constexpr int kFarSide = 8;

std::string near_side_conclusion(SetKind kind, const std::string& twin) {
  switch (kind) {
    case SetKind::apart: return ", so those dominoes lie nowhere else";
    case SetKind::one_half:
      return " and cannot join each other, so those dominoes lie nowhere else";
    case SetKind::both_halves:
      return formatted(", so {} takes two of the cells, and none of those dominoes lies elsewhere",
                       twin);
    case SetKind::touched: break;
  }
  return formatted(", so {} must cover one of the cells", twin);
}

std::string far_side_conclusion(SetKind kind, const std::string& twin) {
  if (kind == SetKind::touched) return formatted(", which leaves at most one of them for {}", twin);
  if (kind != SetKind::one_half) return ", so no other domino can have one of those cells";
  return formatted(
      ", and wherever {} lies it takes one of them too, so no other domino can have one", twin);
}

}  // namespace

// "These cells have only these dominoes."
void NumberGroup::give_near_side(Finding& finding, const Candidates& board, Mask set,
                                 SetKind kind) const {
  const Layout& layout = board.layout();
  const Mask partners = partners_of(set) | (kind == SetKind::apart ? 0 : bit(number_));
  finding.form = static_cast<int>(kind);
  for (const int number : Bits(partners))
    finding.pieces.push_back(layout.piece_of(number_, number));
  for (const int member : Bits(set)) {
    finding.cells.push_back(cells_[member]);
    finding.show_cell(board, cells_[member]);
    finding.rests_on_cell(board, cells_[member], [&](Place place) {
      const Cell other = layout.other_end(place, cells_[member]);
      return (partners & bit(layout.number(other))) == 0 ||
             (kind == SetKind::one_half && is_inside(set, other));
    });
  }
}

// "The other dominoes have only the other cells."
void NumberGroup::give_far_side(Finding& finding, const Candidates& board, Mask set,
                                SetKind kind) const {
  const Layout& layout = board.layout();
  const Mask rest = all_ & ~set;
  const auto halves_in_rest = [&](Place place) {
    return std::ranges::count_if(layout.ends(place),
                                 [&](Cell end) { return is_inside(rest, end); });
  };
  const auto rest_on = [&](PieceId piece, int halves) {
    finding.show_piece(board, piece);
    finding.rests_on_piece(board, piece,
                           [&](Place place) { return halves_in_rest(place) < halves; });
  };
  finding.form = static_cast<int>(kind) + kFarSide;
  for (const int member : Bits(rest)) finding.cells.push_back(cells_[member]);
  for (const int number : Bits(partners_of(all_) & ~partners_of(set))) {
    finding.pieces.push_back(layout.piece_of(number_, number));
    rest_on(finding.pieces.back(), 1);
  }
  const PieceId twin = layout.piece_of(number_, number_);
  if (kind == SetKind::one_half) rest_on(twin, 1);
  if (kind == SetKind::apart && joinable_ != 0) {
    finding.pieces.push_back(twin);
    rest_on(twin, 2);
  }
}

std::string describe_set(const Finding& finding, const Wording& words) {
  const std::string label = words.label(words.layout().number(finding.cells[0]));
  const std::string twin = formatted("the {0}-{0}", label);
  const std::string cells = formatted("the {} {}s in {}", count_in_words(finding.cells.size()),
                                      label, words.cells(finding.cells));
  const std::string pieces = words.pieces(finding.pieces);
  const auto kind = static_cast<SetKind>(finding.form % kFarSide);

  const std::string argument =
      finding.form >= kFarSide
          ? formatted("{} can only use {}{}", pieces, cells, far_side_conclusion(kind, twin))
          : formatted("{} have only {} between them{}", cells, pieces,
                      near_side_conclusion(kind, twin));
  return formatted("{}. {}", capitalised(argument), words.rules_out(finding.removed));
}

}  // namespace quadrille::dominosa::reasoning

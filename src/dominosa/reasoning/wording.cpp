#include "dominosa/reasoning/wording.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "quadrille/canonical.hpp"

namespace quadrille::dominosa::reasoning {

struct Wording::View {
  Move move = Move::identity;
  Grid<Number> numbers;
  std::vector<Domino> dominoes;
  std::vector<Symbol> labels;
};

Wording::View Wording::canonical_view(const Board& board) {
  View view{.dominoes = dominoes_of(board)};
  view.move = canonical(board.symbols(), {.relabel = true, .keep = {"."}}).transform.move;
  view.numbers = apply(view.move, board.numbers());

  std::vector<Number> renamed(number_count_of(board), kHole);
  const auto rename = [&](Number number) {
    if (renamed[number] == kHole) {
      renamed[number] = static_cast<Number>(view.labels.size());
      // Only a board without a solution has a number that lacks a label.
      view.labels.push_back(number < board.labels().size() ? board.labels()[number]
                                                           : Symbol::character('?'));
    }
    return renamed[number];
  };
  for (Number& number : view.numbers.cells()) {
    if (number != kHole) number = rename(number);
  }
  for (Domino& domino : view.dominoes) {
    const Number low = rename(domino.low);
    domino = Domino::of(low, rename(domino.high));
  }
  std::ranges::sort(view.dominoes);
  return view;
}

Wording::Wording(const Board& board) : Wording(board, canonical_view(board)) {}

Wording::Wording(const Board& board, View view)
    : move_(view.move),
      original_size_(board.numbers().size()),
      labels_(std::move(view.labels)),
      layout_(view.numbers, std::move(view.dominoes), static_cast<int>(labels_.size())) {}

Position Wording::position(Cell cell) const {
  return apply(inverse(move_), layout_.position(cell), layout_.size());
}

Placement Wording::placement(Place place) const {
  const Position a = position(Layout::first(place));
  const Position b = position(layout_.second(place));
  return {std::min(a, b), a.column == b.column};
}

Place Wording::place_of(Placement placement) const {
  const Cell a = layout_.cell_at(apply(move_, placement.cell, original_size_));
  const Cell b = layout_.cell_at(apply(move_, placement.other_cell(), original_size_));
  return layout_.place(a, layout_.way_between(a, b));
}

std::string Wording::label(Number number) const { return to_string(labels_[number]); }

std::string Wording::piece(PieceId piece) const {
  return domino_name(labels_[layout_.domino(piece).low], labels_[layout_.domino(piece).high]);
}

std::string Wording::pieces(std::span<const PieceId> pieces, std::string_view conjunction) const {
  std::vector<std::pair<Symbol, Symbol>> halves;
  for (const PieceId id : pieces) {
    const Domino domino = layout_.domino(id);
    halves.emplace_back(std::minmax(labels_[domino.low], labels_[domino.high]));
  }
  std::ranges::sort(halves);
  std::vector<std::string> names;
  for (const auto& [low, high] : halves) names.push_back("the " + domino_name(low, high));
  return listed(names, conjunction);
}

std::string Wording::cell(Cell cell) const { return in_words(position(cell)); }

std::string Wording::number_at(Cell cell) const {
  return formatted("the {} in {}", label(layout_.number(cell)), this->cell(cell));
}

std::string Wording::cells(std::span<const Cell> cells) const {
  std::vector<Position> positions;
  for (const Cell one : cells) positions.push_back(position(one));
  std::ranges::sort(positions);
  std::vector<std::string> names;
  for (const Position at : positions) names.push_back(formatted("({})", in_words(at)));
  return listed(names, "and");
}

std::string Wording::place(Place place) const { return in_words(placement(place)); }

std::string Wording::domino_at(Place place) const {
  return formatted("the {} in {}", piece(layout_.piece(place)), this->place(place));
}

std::string Wording::domino_aside(Place place) const {
  return formatted("the {} ({})", piece(layout_.piece(place)), this->place(place));
}

std::string Wording::rules_out(std::span<const Place> places) const {
  if (places.size() == 1) return formatted("That rules out {}.", domino_at(places[0]));
  std::vector<Place> sorted(places.begin(), places.end());
  std::ranges::sort(sorted, {}, [this](Place one) { return placement(one); });
  std::vector<std::string> names;
  for (const Place one : sorted) names.push_back(domino_aside(one));
  return formatted("That rules out {}.", listed(names, "and"));
}

}  // namespace quadrille::dominosa::reasoning

// One use of a rule, with all that is needed to put it into words and to see what it rests on.
#pragma once

#include <vector>

#include "dominosa/reasoning/candidates.hpp"

namespace quadrille::dominosa::reasoning {

struct Rule;

struct Finding {
  const Rule* rule = nullptr;
  Place placed = kNone;
  std::vector<Place> removed;
  // The dead places without whose removal the argument would fail.
  std::vector<Place> needs;
  // How much there is to take in. Of two findings of one rule, the smaller is the easier.
  int size = 0;
  // For a trial, the steps from the supposed domino to the dead end.
  std::vector<Finding> chain;

  // What the argument is about. The meaning of these four is the rule's own.
  int form = 0;
  std::vector<Cell> cells;
  std::vector<PieceId> pieces;
  std::vector<Place> places;

  // Adds the live places of a cell or a piece to those that the argument is about.
  void show_cell(const Candidates& board, Cell cell) {
    for (const int way : board.each_way(cell)) places.push_back(board.layout().place(cell, way));
  }
  void show_piece(const Candidates& board, PieceId piece) {
    for (const Place place : board.live_places(piece)) places.push_back(place);
  }

  // The argument needs those dead places of the cell gone that `matters` picks.
  template <class Matters>
  void rests_on_cell(const Candidates& board, Cell cell, Matters matters) {
    for (const int way : Bits(~board.ways(cell) & 0xFU)) {
      const Place place = board.layout().place(cell, way);
      if (board.layout().piece(place) != kNone && matters(place)) needs.push_back(place);
    }
  }
  void rests_on_cell(const Candidates& board, Cell cell) {
    rests_on_cell(board, cell, [](Place) { return true; });
  }

  // The same for the dead places of a piece.
  template <class Matters>
  void rests_on_piece(const Candidates& board, PieceId piece, Matters matters) {
    for (const Place place : board.dead_places(piece)) {
      if (matters(place)) needs.push_back(place);
    }
  }
  void rests_on_piece(const Candidates& board, PieceId piece) {
    rests_on_piece(board, piece, [](Place) { return true; });
  }
};

}  // namespace quadrille::dominosa::reasoning

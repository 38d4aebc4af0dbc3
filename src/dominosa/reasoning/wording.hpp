// The board in its canonical form, and the words for its cells and dominoes as the user sees them.
// Explanations are found on the canonical form, so ties between equally easy steps fall the same
// way however the board was turned or labelled, and its score does not change.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "dominosa/reasoning/layout.hpp"
#include "dominosa/words.hpp"

namespace quadrille::dominosa::reasoning {

class Wording {
 public:
  explicit Wording(const Board& board);

  const Layout& layout() const { return layout_; }

  // From the canonical form to the user's board, and back.
  Position position(Cell cell) const;
  Placement placement(Place place) const;
  Place place_of(Placement placement) const;

  // "4"
  std::string label(Number number) const;
  // "2-5"
  std::string piece(PieceId piece) const;
  // "the 1-2, the 2-5 and the 5-5"
  std::string pieces(std::span<const PieceId> pieces, std::string_view conjunction = "and") const;
  // "row 3, column 4"
  std::string cell(Cell cell) const;
  // "the 2 in row 3, column 4"
  std::string number_at(Cell cell) const;
  // "(row 3, column 4) and (row 5, column 1)"
  std::string cells(std::span<const Cell> cells) const;
  // "row 3, columns 4 and 5"
  std::string place(Place place) const;
  // "the 2-5 in row 3, columns 4 and 5"
  std::string domino_at(Place place) const;
  // "the 2-5 (row 3, columns 4 and 5)"
  std::string domino_aside(Place place) const;
  // "That rules out the 2-5 in row 3, columns 4 and 5."
  std::string rules_out(std::span<const Place> places) const;

 private:
  struct View;
  static View canonical_view(const Board& board);
  Wording(const Board& board, View view);

  Move move_;
  Size original_size_;
  std::vector<Symbol> labels_;  // of each canonical number
  Layout layout_;
};

}  // namespace quadrille::dominosa::reasoning

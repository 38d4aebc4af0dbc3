// Finds canonical forms, reusing its storage from one to the next. Images are compared in place
// and only as far as their first difference, so just the winner is ever built.
#pragma once

#include <compare>
#include <span>
#include <vector>

#include "grid/canonical/alphabet.hpp"
#include "grid/canonical/view.hpp"
#include "quadrille/canonical.hpp"

namespace quadrille {

// For one thread at a time.
class Canonicaliser {
 public:
  // The context must outlive this.
  Canonicaliser(const Equivalence& equivalence, const Context& context);

  // The canonical form of grids that go together, such as a question and its answer. One move
  // and one renaming serve them all; so does one shift, if they have one shape, and otherwise
  // there is none. Shapes are compared first, then cells, each in the order of the grids.
  // The result is valid until the next call.
  std::span<const SymbolGrid> operator()(std::span<const SymbolGrid> grids);
  const SymbolGrid& operator()(const SymbolGrid& grid) { return (*this)({&grid, 1}).front(); }

  // What led to the last result.
  Transform transform() const;

 private:
  void search();
  std::strong_ordering compare(Pose left, Pose right);
  void build_forms();

  Group group_;
  bool torus_;
  const Context* context_;
  Alphabet alphabet_;
  Namer left_names_;
  Namer right_names_;
  std::span<const SymbolGrid> grids_;
  Pose best_;
  std::vector<SymbolGrid> forms_;
};

}  // namespace quadrille

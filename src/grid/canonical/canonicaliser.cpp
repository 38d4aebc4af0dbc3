#include "grid/canonical/canonicaliser.hpp"

#include <algorithm>

#include "quadrille/error.hpp"

namespace quadrille {

Canonicaliser::Canonicaliser(const Equivalence& equivalence, const Context& context)
    : group_(equivalence.group),
      torus_(equivalence.torus),
      context_(&context),
      alphabet_(equivalence) {}

std::span<const SymbolGrid> Canonicaliser::operator()(std::span<const SymbolGrid> grids) {
  if (grids.empty() || std::ranges::any_of(grids, [](auto& g) { return g.cells.area() == 0; })) {
    throw InputError("the grid has no cells; give at least one");
  }
  grids_ = grids;
  alphabet_.read(grids);
  left_names_.use(alphabet_);
  right_names_.use(alphabet_);
  search();
  build_forms();
  return forms_;
}

void Canonicaliser::search() {
  const Size size = grids_.front().cells.size();
  const bool shifts =
      torus_ && std::ranges::all_of(grids_, [&](auto& grid) { return grid.cells.size() == size; });
  best_ = {};
  for (const Move move : moves_of(group_)) {
    const Size range = shifts ? apply(move, size) : Size{1, 1};
    for (int row = 0; row < range.rows; ++row) {
      if (shifts) context_->throw_if_stopped();
      for (int column = 0; column < range.columns; ++column) {
        const Pose pose{move, {row, column}};
        if (pose != best_ && compare(pose, best_) < 0) best_ = pose;
      }
    }
  }
}

std::strong_ordering Canonicaliser::compare(Pose left, Pose right) {
  for (const SymbolGrid& grid : grids_) {
    const auto order = apply(left.move, grid.cells.size()) <=> apply(right.move, grid.cells.size());
    if (order != 0) return order;
  }
  left_names_.restart();
  right_names_.restart();
  const Letter* cells = alphabet_.cells().data();
  for (const SymbolGrid& grid : grids_) {
    const View a(grid.cells.size(), left);
    const View b(grid.cells.size(), right);
    for (int row = 0; row < a.size().rows; ++row) {
      const Letter* a_row = cells + a.row_start(row);
      const Letter* b_row = cells + b.row_start(row);
      for (int column = 0; column < a.size().columns; ++column) {
        const Rank a_rank = left_names_(a_row[a.column_offset(column)]);
        const Rank b_rank = right_names_(b_row[b.column_offset(column)]);
        if (a_rank != b_rank) return a_rank <=> b_rank;
      }
    }
    cells += grid.cells.area();
  }
  return std::strong_ordering::equal;
}

void Canonicaliser::build_forms() {
  forms_.resize(grids_.size());
  left_names_.restart();
  const Letter* cells = alphabet_.cells().data();
  for (std::size_t i = 0; i < grids_.size(); ++i) {
    const SymbolGrid& grid = grids_[i];
    const View view(grid.cells.size(), best_);
    forms_[i].cells.reshape(view.size());
    Symbol* next = forms_[i].cells.cells().data();
    bool has_words = false;
    view.for_each([&](int index) {
      const Rank rank = left_names_(cells[index]);
      *next = rank < Symbol::kNumberLimit ? Symbol::number(rank) : grid.cells[index];
      has_words |= next++->is_word();
    });
    forms_[i].words.clear();
    if (has_words) forms_[i].words = grid.words;
    cells += grid.cells.area();
  }
}

Transform Canonicaliser::transform() const {
  Transform transform{best_.move, best_.shift};
  const auto named = left_names_.named();
  for (std::size_t i = 0; i < named.size(); ++i) {
    Renaming renaming{alphabet_.text(named[i]), std::to_string(alphabet_.fresh_names()[i])};
    if (renaming.from != renaming.to) transform.renamed.push_back(std::move(renaming));
  }
  return transform;
}

Canonical canonical(const SymbolGrid& grid, const Equivalence& equivalence,
                    const Context& context) {
  Canonicaliser canonicaliser(equivalence, context);
  return {canonicaliser(grid), canonicaliser.transform()};
}

}  // namespace quadrille

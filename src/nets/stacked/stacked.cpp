#include "nets/stacked/stacked.hpp"

#include <algorithm>

#include "nets/search/walker.hpp"
#include "nets/stacked/stacked_tree.hpp"

namespace quadrille::nets {
namespace {

Box tower_of(const Search& search) {
  return {1, 1, static_cast<int>(search.boxes.front().area() / kRowLength)};
}

std::vector<Box> guides_of(const Search& search) {
  std::vector<Box> guides = search.boxes;
  std::erase(guides, tower_of(search));
  return guides;
}

}  // namespace

int count_stacked_roots(const Search& search) {
  return std::max(1, static_cast<int>(guides_of(search).size()));
}

std::vector<Box> stacked_tree_boxes(const Search& search) {
  const std::vector<Box> guides = guides_of(search);
  if (guides.empty()) return {tower_of(search)};
  return {tower_of(search), guides[search.root]};
}

std::unique_ptr<Explorer> make_stacked_explorer(const Job& job, const Context& context,
                                                Instructions instructions) {
  const std::int64_t vertices = job.search.boxes.front().area() + 2;
  if (vertices <= Bits<2>::kCapacity) {
    return make_tuned_walker<StackedTree<2>>(job, context, instructions);
  }
  if (vertices <= Bits<4>::kCapacity) {
    return make_tuned_walker<StackedTree<4>>(job, context, instructions);
  }
  return std::make_unique<Walker<StackedTree<kWideWords>>>(job, context);
}

}  // namespace quadrille::nets

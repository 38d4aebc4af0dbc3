// The tree of figures that fold into several boxes at once.
//
// The root has a branch for each seed. Below that, each node picks an open offer: branch 0 takes
// it, and branch 1 refuses it for good. Pruning rests on needs, sets of offers of which one must be
// taken. A free region needs an offer that sprouts, unless offers that do not can cover all of it;
// and if none sprouts, each of its places needs an offer of its own. An empty need ends the branch,
// and a need of one offer is met at once, without a node.
#pragma once

#include "nets/common/offers.hpp"
#include "nets/common/regions.hpp"
#include "nets/search/harvest.hpp"

namespace quadrille::nets {

template <int kBoxes, int kPlaceWords, int kOfferWords>
class CommonTree {
  using Places = Bits<kPlaceWords>;
  using Offers = Bits<kOfferWords>;
  using Book = OfferBook<kBoxes, Places, Offers>;
  using BoxRegions = Regions<Places, Offers>;

 public:
  static constexpr int kWorkPerNode = 2 * kPlaceWords;
  static constexpr int kBitsPerLevel = 1;

  struct Node {
    int branches = 0;
    int offer = 0;
    int laid = 0;
    typename Book::State book;
    std::array<typename BoxRegions::State, kBoxes> regions;
  };

  CommonTree(const Search& search, const Context& /*context*/)
      : boxes_(search.boxes.begin(), search.boxes.begin() + kBoxes),
        seeds_(boxes_, search.root),
        book_(seeds_),
        area_(seeds_.surface(0).area()),
        cells_(area_) {
    for (int box = 0; box < kBoxes; ++box) regions_.emplace_back(seeds_.surface(box));
  }

  std::span<const Box> boxes() const { return boxes_; }
  int max_depth() const { return 2 * area_; }
  Node root() const { return {.branches = seeds_.size()}; }

  bool descend(const Node& parent, int branch, Node& child) {
    child = parent;
    bool takes = branch == 0;
    if (parent.laid == 0) {
      plant(branch, child);
      takes = true;
    } else if (!takes) {
      child.book.open.reset(child.offer);
    }
    for (;; takes = true) {
      if (takes) take(child);
      Offers forced;
      if (!can_meet_needs(child, forced)) return false;
      if (forced.none()) break;
      child.offer = forced.highest();
    }
    choose(child);
    return true;
  }

  __attribute__((noinline)) void reap(const Node& leaf, Harvest& harvest) const {
    harvest.charge(kLeafWorkPerSquare * cells_.size());
    const Lattice& lattice = book_.lattice();
    const Figure figure = lattice.figure(cells_);
    // The figure's frame has moved the origin as far as it has moved the first square.
    const Position first = lattice.position(std::ranges::min(cells_));
    const Position origin = {-first.row, figure.squares().front().column - first.column};
    if (seeds_.owns(leaf.book.seed, figure, origin)) harvest.add(cells_);
  }

 private:
  static constexpr std::uint64_t kLeafWorkPerSquare = 8;

  // The order of the tree: the offer with the most viable sprouts, and of those the newest.
  void choose(Node& node) const {
    node.branches = node.laid < area_ ? 2 : 0;
    if (node.branches == 0) return;
    const auto& [left, ahead, right] = node.book.viable;
    Offers best = node.book.open;
    for (const Offers& better :
         {left | ahead | right, (left & ahead) | ((left | ahead) & right), left & ahead & right}) {
      best = (best & better).any() ? best & better : best;
    }
    node.offer = best.highest();
  }

  __attribute__((noinline)) void plant(int seed, Node& node) {
    node.book = book_.start(seed);
    for (int box = 0; box < kBoxes; ++box) {
      node.regions[box] = regions_[box].start(node.book.free[box], node.book.open);
    }
    cells_[node.laid++] = book_.lattice().origin();
  }

  void take(Node& node) {
    const auto& offer = book_[node.offer];
    cells_[node.laid++] = offer.cell;
    book_.cover(node.book, node.offer);
    const Offers older = node.book.open;
    book_.sprout_from(node.book, node.offer);
    for (int box = 0; box < kBoxes; ++box) {
      regions_[box].cover(node.regions[box], place_of(offer.poses[box]), node.book.open,
                          node.book.open - older, [&](int at) { return book_.onto(box, at); });
    }
  }

  // False if a need is empty. Adds the needs of one offer to `forced`.
  bool can_meet_needs(const Node& node, Offers& forced) const {
    const Offers& open = node.book.open;
    const Offers sprouting = node.book.sprouting();
    for (int box = 0; box < kBoxes; ++box) {
      Places needy = node.regions[box].lone;
      for (const auto& region : regions_[box].of(node.regions[box])) {
        const Offers need = region.offers & sprouting;
        if (need.none()) {
          needy |= region.places;
        } else if (!need.several() && !can_cover(box, region.places, open - sprouting)) {
          forced |= need;
        }
      }
      for (const int place : needy) {
        const Offers need = book_.onto(box, place) & open;
        if (need.none()) return false;
        forced |= need.several() ? Offers() : need;
      }
    }
    return true;
  }

  bool can_cover(int box, const Places& places, const Offers& offers) const {
    for (const int place : places) {
      if ((book_.onto(box, place) & offers).none()) return false;
    }
    return true;
  }

  std::vector<Box> boxes_;
  Seeds seeds_;
  Book book_;
  std::vector<BoxRegions> regions_;
  int area_;
  std::vector<int> cells_;  // in the order they were laid
};

}  // namespace quadrille::nets

#include "peers/dancing_links.hpp"

#include "peers/exact_cover.hpp"

namespace quadrille::bench {
namespace {

class DancingLinks {
 public:
  explicit DancingLinks(const ExactCover& cover) : root_(cover.item_count), length_(root_) {
    for (int head = 0; head <= root_; ++head) {
      nodes_.push_back(
          {head == 0 ? root_ : head - 1, head == root_ ? 0 : head + 1, head, head, head});
    }
    for (const auto& option : cover.options) {
      const auto first = static_cast<int>(nodes_.size());
      for (int i = 0; i < 3; ++i) {
        const int item = option[i];
        nodes_.push_back({first + (i + 2) % 3, first + (i + 1) % 3, nodes_[item].up, item, item});
        nodes_[nodes_[item].up].down = first + i;
        nodes_[item].up = first + i;
        ++length_[item];
      }
    }
  }

  std::uint64_t count() {
    int rarest = nodes_[root_].right;
    if (rarest == root_) return 1;
    for (int item = rarest; item != root_ && length_[rarest] > 1; item = nodes_[item].right) {
      if (length_[item] < length_[rarest]) rarest = item;
    }
    std::uint64_t total = 0;
    cover(rarest);
    for (int row = nodes_[rarest].down; row != rarest; row = nodes_[row].down) {
      for (int at = nodes_[row].right; at != row; at = nodes_[at].right) cover(nodes_[at].item);
      total += count();
      for (int at = nodes_[row].left; at != row; at = nodes_[at].left) uncover(nodes_[at].item);
    }
    uncover(rarest);
    return total;
  }

 private:
  struct Node {
    int left, right, up, down, item;
  };

  void cover(int item) {
    nodes_[nodes_[item].left].right = nodes_[item].right;
    nodes_[nodes_[item].right].left = nodes_[item].left;
    for (int row = nodes_[item].down; row != item; row = nodes_[row].down) {
      for (int at = nodes_[row].right; at != row; at = nodes_[at].right) {
        nodes_[nodes_[at].up].down = nodes_[at].down;
        nodes_[nodes_[at].down].up = nodes_[at].up;
        --length_[nodes_[at].item];
      }
    }
  }

  void uncover(int item) {
    for (int row = nodes_[item].up; row != item; row = nodes_[row].up) {
      for (int at = nodes_[row].left; at != row; at = nodes_[at].left) {
        nodes_[nodes_[at].up].down = nodes_[nodes_[at].down].up = at;
        ++length_[nodes_[at].item];
      }
    }
    nodes_[nodes_[item].left].right = nodes_[nodes_[item].right].left = item;
  }

  int root_;
  std::vector<int> length_;
  std::vector<Node> nodes_;
};

}  // namespace

std::uint64_t count_with_dancing_links(const dominosa::Board& board) {
  return DancingLinks(exact_cover_of(board)).count();
}

}  // namespace quadrille::bench

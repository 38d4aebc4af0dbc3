// A placement is the only link between two regions that each have an even number of cells. Laying
// it would leave both odd, and dominoes cannot fill an odd region. Such links are the bridges of
// the graph of live places, which one depth-first search finds (Tarjan, 1974).
#include <algorithm>
#include <vector>

#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

constexpr std::size_t kMostListedCells = 5;

class ParitySearch {
 public:
  explicit ParitySearch(const Layout& layout)
      : ranks_(layout.cell_limit()), visited_(layout.cells().size()), path_(layout.cells().size()) {
    bridges_.reserve(layout.cells().size());
  }

  void operator()(Inquiry& inquiry) {
    std::ranges::fill(ranks_, kNone);
    count_ = 0;
    for (const Cell cell : inquiry.layout.cells()) {
      if (ranks_[cell] != kNone || !inquiry.board.is_open(cell)) continue;
      const int first_rank = count_;
      find_even_bridges(inquiry.board, cell);
      for (const Bridge& bridge : bridges_) {
        inquiry.rule_out(bridge.place);
        inquiry.because(
            [&](Finding& finding) { give_region(finding, inquiry.board, bridge, first_rank); });
      }
    }
  }

 private:
  struct Visit {
    Cell cell = kNone;
    unsigned ways_left = 0;
    int lowest_rank = 0;  // that the cells from this one on reach, without going back along it
    Place entry = kNone;
  };
  // Beyond the place lie the cells whose ranks are from `begin` up to `end`.
  struct Bridge {
    Place place = kNone;
    int begin = 0;
    int end = 0;
  };

  Visit enter(Cell cell, unsigned ways, Place entry) {
    visited_[count_] = cell;
    ranks_[cell] = count_++;
    return {cell, ways, ranks_[cell], entry};
  }

  void find_even_bridges(const Candidates& board, Cell root) {
    const Layout& layout = board.layout();
    bridges_.clear();
    int depth = 0;
    Visit visit = enter(root, board.ways(root), kNone);
    while (visit.ways_left != 0 || depth > 0) {
      if (visit.ways_left == 0) {
        const int rank = ranks_[visit.cell];
        if (visit.lowest_rank == rank && (count_ - rank) % 2 == 0) {
          bridges_.push_back({visit.entry, rank, count_});
        }
        const int lowest_rank = visit.lowest_rank;
        visit = path_[--depth];
        visit.lowest_rank = std::min(visit.lowest_rank, lowest_rank);
        continue;
      }
      const int way = *Bits(visit.ways_left);
      visit.ways_left &= visit.ways_left - 1;
      const Cell next = layout.neighbour(visit.cell, way);
      if (ranks_[next] != kNone) {
        visit.lowest_rank = std::min(visit.lowest_rank, ranks_[next]);
      } else {
        path_[depth++] = visit;
        visit =
            enter(next, board.ways(next) & ~(1U << opposite(way)), layout.place(visit.cell, way));
      }
    }
  }

  // Either side of the bridge makes the point, so this names the smaller.
  void give_region(Finding& finding, const Candidates& board, const Bridge& bridge,
                   int first_rank) const {
    const int far_size = bridge.end - bridge.begin;
    const int near_size = count_ - first_rank - far_size;
    const bool takes_far = far_size <= near_size || near_size % 2 != 0;
    const auto is_inside = [&](Cell cell) {
      const int rank = ranks_[cell];
      return rank >= first_rank && (rank >= bridge.begin && rank < bridge.end) == takes_far;
    };
    for (int rank = first_rank; rank < count_; ++rank) {
      const Cell cell = visited_[rank];
      if (!is_inside(cell)) continue;
      finding.rests_on_cell(board, cell, [&](Place place) {
        return !is_inside(board.layout().other_end(place, cell));
      });
      if (!board.layout().covers(bridge.place, cell)) finding.cells.push_back(cell);
    }
    finding.size = static_cast<int>(finding.cells.size()) / 4;
  }

  std::vector<int> ranks_;  // the order in which the search came to each cell
  std::vector<Cell> visited_;
  std::vector<Visit> path_;
  std::vector<Bridge> bridges_;
  int count_ = 0;
};

std::string describe_parity(const Finding& finding, const Wording& words) {
  const Cell first =
      std::ranges::min(finding.cells, {}, [&](Cell cell) { return words.position(cell); });
  const std::string where = finding.cells.size() <= kMostListedCells
                                ? "in " + words.cells(finding.cells)
                                : "that start at " + words.cell(first);
  return formatted(
      "{} is out: it would cut off the {} cells {}, and dominoes cannot fill an odd number.",
      capitalised(words.domino_at(finding.removed[0])), count_in_words(finding.cells.size()),
      where);
}

}  // namespace

extern const Rule kParity = {.name = "parity",
                             .tier = Grade::basic,
                             .effort = 12,
                             .pace = Pace::late,
                             .prepare = search_with_tables<ParitySearch>,
                             .describe = describe_parity};

}  // namespace quadrille::dominosa::reasoning

// Cells with two choices link places into a path, along which dominoes and gaps must alternate.
// So the places at even steps form one chain and those at odd steps another, and exactly one of
// the two is true. A chain is false if it holds a domino twice, or uses up every domino of some
// other cell. A domino that is in both chains lies nowhere else.
//
// Ruling out one place of a false chain is enough: the trivial rules then lay the other chain.
#include <algorithm>
#include <array>
#include <vector>

#include "dominosa/reasoning/rule.hpp"
#include "dominosa/reasoning/wording.hpp"

namespace quadrille::dominosa::reasoning {
namespace {

enum ChainForm : std::uint8_t { twice, starves, in_both };

class ChainSearch {
 public:
  explicit ChainSearch(const Layout& layout)
      : on_path_(layout.place_limit()), steps_(layout.piece_count(), {kNone, kNone}) {
    path_.reserve(layout.cells().size() + 1);
  }

  void operator()(Inquiry& inquiry) {
    std::ranges::fill(on_path_, 0);
    for (const Cell cell : inquiry.layout.cells()) {
      if (way_count(inquiry.board.ways(cell)) != 2) continue;
      const Place start = inquiry.layout.place(cell, *inquiry.board.each_way(cell));
      if (on_path_[start] != 0) continue;
      trace_path(inquiry.board, start);
      if (index_pieces(inquiry)) {
        find_shared_pieces(inquiry);
        find_starved_cells(inquiry);
      }
      for (const Place place : path_) steps_[inquiry.layout.piece(place)] = {kNone, kNone};
    }
  }

 private:
  void trace_path(const Candidates& board, Place start) {
    path_.assign(1, start);
    on_path_[start] = 1;
    extend_path(board, Layout::first(start));
    std::ranges::reverse(path_);
    extend_path(board, board.layout().second(start));
  }

  // Goes on from the path's last place, through this cell of it.
  void extend_path(const Candidates& board, Cell cell) {
    const Layout& layout = board.layout();
    while (way_count(board.ways(cell)) == 2) {
      Place next = -path_.back();
      for (const int way : board.each_way(cell)) next += layout.place(cell, way);
      if (on_path_[next] != 0) return;
      on_path_[next] = 1;
      path_.push_back(next);
      cell = layout.other_end(next, cell);
    }
  }

  // Notes where each chain uses each piece. Returns false if one uses a piece twice.
  bool index_pieces(Inquiry& inquiry) {
    bool all_differ = true;
    for (int step = 0; step < std::ssize(path_); ++step) {
      const PieceId piece = inquiry.layout.piece(path_[step]);
      const int earlier = std::exchange(steps_[piece][step % 2], step);
      if (earlier == kNone) continue;
      all_differ = false;
      inquiry.rule_out(path_[earlier]);
      inquiry.because([&](Finding& finding) {
        finding.pieces = {piece};
        give_stretch(finding, inquiry.board, twice, earlier, step);
      });
    }
    return all_differ;
  }

  void find_shared_pieces(Inquiry& inquiry) const {
    for (int step = 0; step < std::ssize(path_); ++step) {
      const PieceId piece = inquiry.layout.piece(path_[step]);
      const int later = steps_[piece][1 - step % 2];
      if (later < step) continue;
      inquiry.rule_out_places(
          piece, [&](Place place) { return place != path_[step] && place != path_[later]; });
      inquiry.because([&](Finding& finding) {
        finding.pieces = {piece};
        give_stretch(finding, inquiry.board, in_both, step, later);
      });
    }
  }

  void find_starved_cells(Inquiry& inquiry) const {
    for (int step = 0; step < std::ssize(path_); ++step) {
      const auto places = inquiry.board.live_places(inquiry.layout.piece(path_[step]));
      for (std::size_t i = places.size(); i-- > 0;) {
        if (places[i] == path_[step]) continue;
        for (const Cell cell : inquiry.layout.ends(places[i])) starve(inquiry, cell, step % 2);
      }
    }
  }

  // Rules the chain out if it uses, elsewhere, every piece that the cell can be.
  void starve(Inquiry& inquiry, Cell cell, int chain) const {
    const Layout& layout = inquiry.layout;
    int first = static_cast<int>(path_.size());
    int last = kNone;
    for (const int way : inquiry.board.each_way(cell)) {
      const Place choice = layout.place(cell, way);
      const int step = steps_[layout.piece(choice)][chain];
      if (step == kNone || path_[step] == choice) return;
      first = std::min(first, step);
      last = std::max(last, step);
    }
    if (last == kNone) return;
    inquiry.rule_out(path_[first]);
    inquiry.because([&](Finding& finding) {
      for (const int way : inquiry.board.each_way(cell)) {
        const PieceId piece = layout.piece(layout.place(cell, way));
        if (std::ranges::count(finding.pieces, piece) == 0) finding.pieces.push_back(piece);
      }
      finding.cells = {cell};
      finding.rests_on_cell(inquiry.board, cell, [&](Place place) {
        return std::ranges::count(finding.pieces, layout.piece(place)) == 0;
      });
      give_stretch(finding, inquiry.board, starves, first, last);
    });
  }

  // Lists the place at `first`, then those that are forced on the way to `last`, and their cells.
  void give_stretch(Finding& finding, const Candidates& board, ChainForm form, int first,
                    int last) const {
    const Layout& layout = board.layout();
    finding.form = form;
    finding.places = {path_[first]};
    for (int step = first + (form == in_both ? 1 : 2); step <= last; step += 2) {
      const auto [a, b] = layout.ends(path_[step]);
      finding.places.push_back(path_[step]);
      finding.cells.push_back(layout.covers(path_[step - 1], a) ? a : b);
      finding.rests_on_cell(board, finding.cells.back());
    }
    finding.size = 4 * static_cast<int>(finding.cells.size());
  }

  std::vector<Place> path_;
  std::vector<int> on_path_;
  std::vector<std::array<int, 2>> steps_;  // where the even and the odd chain use each piece
};

std::string describe_chain(const Finding& finding, const Wording& words) {
  std::string forced;
  for (const Place place : std::span(finding.places).subspan(1)) {
    forced += (forced.empty() ? "" : ", then ") + words.domino_aside(place);
  }
  const Place start = finding.places[0];
  if (finding.form == in_both) {
    return formatted(
        "Either the {} lies in {}, or cells with two choices force {}. Both ways it lies nowhere "
        "else. {}",
        words.piece(finding.pieces[0]), words.place(start), forced,
        words.rules_out(finding.removed));
  }
  const std::string clash =
      finding.form == twice
          ? formatted("That makes the {} twice", words.piece(finding.pieces[0]))
          : formatted("That uses up {}, and leaves nothing for {}", words.pieces(finding.pieces),
                      words.number_at(finding.cells[0]));
  return formatted("{} is out: through cells with two choices it would force {}. {}.",
                   capitalised(words.domino_at(start)), forced, clash);
}

}  // namespace

extern const Rule kChain = {.name = "chain",
                            .tier = Grade::extreme,
                            .effort = 30,
                            .pace = Pace::late,
                            .prepare = search_with_tables<ChainSearch>,
                            .describe = describe_chain};

}  // namespace quadrille::dominosa::reasoning

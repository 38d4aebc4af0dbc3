// Finds prices for price_bound.hpp. Each piece shares its copies among its options, favouring those
// worth the most. A cell that gets less than one whole domino raises its price, and one that gets
// more lowers it. This is gradient descent with momentum on the dual of a linear programme: the
// cover with fractions allowed. It uses floating point, but poor prices cannot spoil an answer.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dominosa/solving/cover/cover.hpp"
#include "dominosa/solving/cover/effort.hpp"

namespace quadrille::dominosa {

class Market {
 public:
  // Every item must have an option.
  explicit Market(const Cover& cover);

  // Lets the pieces bid once, and moves the prices.
  void trade(Effort& effort);

  // The sum of the squares of what the cells lacked or had in excess in the last trade.
  float imbalance() const { return imbalance_; }
  // About the slack that the prices had in the last trade, or more.
  double slack() const { return slack_; }
  // Multiplies the prices. Differences that the board does not enforce then shrink back, while
  // those between possible and impossible options stay large.
  void inflate(float factor);

  // In units of 1 / kPriceScale.
  std::vector<std::int32_t> whole_prices() const;
  static constexpr float kPriceScale = 1024;

 private:
  // Pieces with about as many options bid side by side, one to a lane.
  static constexpr int kLanes = 4;
  using Lanes = float __attribute__((vector_size(kLanes * sizeof(float))));
  struct Batch {
    Lanes copies;
    int depth;  // how many rows it has
  };
  // One option of each piece in a batch, as its two cells.
  using Row = std::array<std::array<int, 2>, kLanes>;
  struct Cell {
    float price = 0;
    float shortfall = 1;
  };

  void add_batch(const Cover& cover, std::span<const int> pieces);
  static Lanes raise(Lanes level, Lanes copies, std::span<const Lanes> worths);
  Lanes bid(const Batch& batch, const Row* rows);
  void move_prices();

  std::vector<Batch> batches_;
  std::vector<Row> rows_;
  std::vector<Cell> cells_;  // and one more, which fills idle lanes and is never worth a bid
  std::vector<float> step_;
  std::vector<float> velocity_;
  std::vector<Lanes> worths_;
  float imbalance_ = 1;
  double slack_ = 0;
};

}  // namespace quadrille::dominosa

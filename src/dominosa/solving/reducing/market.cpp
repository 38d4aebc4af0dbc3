#include "dominosa/solving/reducing/market.hpp"

#include <algorithm>
#include <bit>

namespace quadrille::dominosa {
namespace {

constexpr Ticks kTicksPerRow = 16;
// Divided by a cell's number of options. Much more, and prices swing ever wider.
constexpr float kStep = 0.65F;
constexpr int kMostRaises = 5;
constexpr float kHighestPrice = 1e6F;
constexpr float kIdlePrice = -1e9F;

}  // namespace

Market::Market(const Cover& cover)
    : cells_(cover.cell_count() + 1), step_(cover.cell_count()), velocity_(cover.cell_count()) {
  const auto choices = [&](int item) { return cover.options_of(item).size(); };
  for (int cell = 0; cell < cover.cell_count(); ++cell) {
    step_[cell] = kStep / static_cast<float>(choices(cell));
  }
  cells_.back().price = kIdlePrice;

  std::vector<int> pieces;
  for (int piece = cover.cell_count(); piece < cover.item_count(); ++piece) pieces.push_back(piece);
  std::ranges::stable_sort(pieces, std::greater{}, choices);
  worths_.resize(choices(pieces.front()));
  for (std::span<const int> rest = pieces; !rest.empty();) {
    const std::size_t size = std::min<std::size_t>(kLanes, rest.size());
    add_batch(cover, rest.first(size));
    rest = rest.subspan(size);
  }
}

void Market::add_batch(const Cover& cover, std::span<const int> pieces) {
  Batch batch{Lanes{}, static_cast<int>(cover.options_of(pieces.front()).size())};
  Row idle;
  idle.fill({cover.cell_count(), cover.cell_count()});
  const std::size_t first_row = rows_.size();
  rows_.resize(first_row + batch.depth, idle);
  for (std::size_t lane = 0; lane < pieces.size(); ++lane) {
    batch.copies[lane] = static_cast<float>(cover.need(pieces[lane]));
    std::size_t row = first_row;
    for (const int option : cover.options_of(pieces[lane])) {
      rows_[row++][lane] = {cover.items_of(option)[0], cover.items_of(option)[1]};
    }
  }
  batches_.push_back(batch);
}

// Raises the level until what the options are worth above it adds up to about the piece's copies
// (Michelot's projection).
inline Market::Lanes Market::raise(Lanes level, Lanes copies, std::span<const Lanes> worths) {
  const Lanes zero{};
  const int rounds = std::min<int>(std::bit_width(worths.size() - 1), kMostRaises);
  for (int round = 0; round < rounds; ++round) {
    Lanes excess = -copies;
    Lanes sharers = zero;
    for (const Lanes worth : worths) {
      excess += worth >= level ? worth - level : zero;
      sharers += worth >= level ? zero + 1 : zero;
    }
    level += excess / (sharers > 1 ? sharers : zero + 1);
  }
  return level;
}

// Each option's share is what it is worth above its piece's level. Returns the most that the
// copies of each piece can be worth.
inline Market::Lanes Market::bid(const Batch& batch, const Row* rows) {
  const Lanes zero{};
  const std::span worths = std::span(worths_).first(batch.depth);
  Lanes best = zero + 2 * kIdlePrice;
  for (int row = 0; row < batch.depth; ++row) {
    const auto prices = [&, &options = rows[row]](int end) {
      return Lanes{cells_[options[0][end]].price, cells_[options[1][end]].price,
                   cells_[options[2][end]].price, cells_[options[3][end]].price};
    };
    worths[row] = prices(0) + prices(1);
    best = worths[row] > best ? worths[row] : best;
  }

  const Lanes level = raise(best - batch.copies, batch.copies, worths);
  for (int row = 0; row < batch.depth; ++row) {
    const Lanes share = worths[row] > level ? worths[row] - level : zero;
    for (int lane = 0; lane < kLanes; ++lane) {
      for (const int cell : rows[row][lane]) cells_[cell].shortfall -= share[lane];
    }
  }
  return best * batch.copies;
}

void Market::trade(Effort& effort) {
  slack_ = 0;
  const Row* rows = rows_.data();
  for (const Batch& batch : batches_) {
    const Lanes best = bid(batch, rows);
    slack_ += (best[0] + best[1]) + (best[2] + best[3]);
    rows += batch.depth;
  }
  move_prices();
  effort.spend(kTicksPerRow * std::ssize(rows_));
}

void Market::move_prices() {
  float sum = 0;
  float squares = 0;
  float headway = 0;
  double total = 0;
  for (std::size_t i = 0; i < step_.size(); ++i) {
    Cell& cell = cells_[i];
    const float push = step_[i] * cell.shortfall;
    velocity_[i] += push;
    sum += cell.shortfall;
    squares += cell.shortfall * cell.shortfall;
    headway += cell.shortfall * velocity_[i];
    total += cell.price;
    cell = {cell.price + velocity_[i] + push, 1};
  }
  slack_ -= total;
  // A shortfall that all cells share comes from rough levels, and no prices can mend it.
  imbalance_ = squares - sum * sum / static_cast<float>(step_.size());
  // Nothing else brakes the prices, so they are stopped once they run uphill.
  if (headway < 0) std::ranges::fill(velocity_, 0.0F);
}

void Market::inflate(float factor) {
  for (std::size_t i = 0; i < step_.size(); ++i) cells_[i].price *= factor;
}

std::vector<std::int32_t> Market::whole_prices() const {
  std::vector<std::int32_t> prices(step_.size());
  for (std::size_t i = 0; i < prices.size(); ++i) {
    const float price = cells_[i].price;
    const bool fits = price > -kHighestPrice && price < kHighestPrice;
    prices[i] = fits ? static_cast<std::int32_t>(price * kPriceScale) : 0;
  }
  return prices;
}

}  // namespace quadrille::dominosa

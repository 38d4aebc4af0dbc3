#include "nets/folding/slitter.hpp"

#include <utility>

namespace quadrille::nets {
namespace {

constexpr std::uint32_t kSlitStepsPerStopCheck = 1024;

}  // namespace

Slitter::Slitter(const Sheet& sheet, const Roller& roller, const Context& context)
    : sheet_(sheet),
      roller_(roller),
      context_(context),
      stances_(sheet.area()),
      laid_(sheet.area()),
      covered_(sheet.area()),
      stamps_(sheet.area()) {}

bool Slitter::wrap(const Stance& start, const Visitor& visit) {
  offers_.assign(1, {0, roller_.place(start), start});
  for (std::size_t next = 0;; ++next) {
    if (++steps_ % kSlitStepsPerStopCheck == 0) context_.throw_if_stopped();
    if (next == offers_.size()) {
      if (std::ssize(choices_) == sheet_.area() && !visit(stances_)) return false;
    } else if (is_open(offers_[next])) {
      take(next);
      continue;
    } else if (can_do_without(next)) {
      continue;
    }
    do {
      if (choices_.empty()) return true;
      next = undo();
    } while (!can_do_without(next));
  }
}

bool Slitter::was_offered(int square, const Stance& stance, int except_from) const {
  for (int way = 0; way < kWays; ++way) {
    const int other = sheet_.neighbour(square, way);
    if (other == Sheet::kNone || other == except_from || !laid_[other]) continue;
    if (roller_.roll(stance, way) == stances_[other]) return true;
  }
  return false;
}

void Slitter::take(std::size_t index) {
  const Offer offer = offers_[index];
  choices_.push_back({index, offers_.size()});
  stances_[offer.square] = offer.stance;
  laid_[offer.square] = covered_[offer.place] = 1;
  for (int way = 0; way < kWays; ++way) {
    const int other = sheet_.neighbour(offer.square, way);
    if (other == Sheet::kNone || laid_[other]) continue;
    const Stance stance = roller_.roll(offer.stance, way);
    if (!was_offered(other, stance, offer.square)) {
      offers_.push_back({other, roller_.place(stance), stance});
    }
  }
}

std::size_t Slitter::undo() {
  const Choice choice = choices_.back();
  choices_.pop_back();
  offers_.resize(choice.offers_before);
  laid_[offers_[choice.offer].square] = covered_[offers_[choice.offer].place] = 0;
  return choice.offer;
}

// Whether later offers can still lead to both the square and the place of this one.
bool Slitter::can_do_without(std::size_t index) {
  const Offer& offer = offers_[index];
  return (laid_[offer.square] || square_is_in_reach(offer.square, index + 1)) &&
         (covered_[offer.place] || place_is_in_reach(offer.stance, index + 1));
}

bool Slitter::square_is_in_reach(int square, std::size_t first_offer) {
  const std::uint64_t goal = ++clock_;
  const std::uint64_t seen = ++clock_;
  for (const Offer& offer : std::span(offers_).subspan(first_offer)) {
    if (is_open(offer)) stamps_[offer.square] = goal;
  }
  square_queue_.assign(1, square);
  for (std::size_t next = 0; next < square_queue_.size(); ++next) {
    const int at = square_queue_[next];
    if (at == Sheet::kNone || laid_[at] || stamps_[at] == seen) continue;
    if (std::exchange(stamps_[at], seen) == goal) return true;
    for (int way = 0; way < kWays; ++way) square_queue_.push_back(sheet_.neighbour(at, way));
  }
  return false;
}

bool Slitter::place_is_in_reach(const Stance& stance, std::size_t first_offer) {
  const std::uint64_t goal = ++clock_;
  const std::uint64_t seen = ++clock_;
  for (const Offer& offer : std::span(offers_).subspan(first_offer)) {
    if (is_open(offer)) stamps_[offer.place] = goal;
  }
  stance_queue_.assign(1, stance);
  for (std::size_t next = 0; next < stance_queue_.size(); ++next) {
    const Stance at = stance_queue_[next];
    const int place = roller_.place(at);
    if (covered_[place] || stamps_[place] == seen) continue;
    if (std::exchange(stamps_[place], seen) == goal) return true;
    for (int way = 0; way < kWays; ++way) stance_queue_.push_back(roller_.roll(at, way));
  }
  return false;
}

}  // namespace quadrille::nets

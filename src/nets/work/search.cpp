// The public searches.
#include "quadrille/nets/search.hpp"

#include <algorithm>
#include <limits>

#include "nets/work/job.hpp"
#include "nets/work/run.hpp"
#include "nets/work/sampler.hpp"

namespace quadrille::nets {

Count count_nets(const Search& search, const Context& context) {
  const auto go_on = [](std::string_view, const Bookmark&) { return true; };
  return run_search({validated(search)}, {}, go_on, context).nets;
}

void list_nets(const Search& search, const std::function<bool(std::string_view)>& visit,
               const Context& context) {
  const auto visit_lines = [&](std::string_view lines, const Bookmark&) {
    for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos;) {
      if (!visit(lines.substr(0, end))) return false;
      lines.remove_prefix(end + 1);
    }
    return true;
  };
  run_search({validated(search), true}, {}, visit_lines, context);
}

Estimate estimate_search(const Search& search, bool listing, const Context& context) {
  constexpr std::uint64_t kAllowance = 128 * kUnitBudget;
  Sampler sampler({validated(search), listing}, context);
  const Sampler::Totals totals =
      *sampler.sample(Bookmark().next, kAllowance, std::numeric_limits<std::uint64_t>::max());
  const bool is_beyond_measure = totals.work * search.shard.count >= Estimate::kCeiling / 2;
  return {is_beyond_measure ? Estimate::kCeiling : totals.work * sampler.seconds_per_work(),
          totals.nets};
}

}  // namespace quadrille::nets

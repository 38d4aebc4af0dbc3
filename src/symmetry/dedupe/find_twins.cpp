// Finds the repeats among grids that are all in memory.
#include <algorithm>
#include <memory>

#include "quadrille/symmetry.hpp"
#include "symmetry/dedupe/bytes.hpp"
#include "symmetry/dedupe/form_batch.hpp"
#include "symmetry/dedupe/proof.hpp"

namespace quadrille::symmetry {
namespace {

constexpr std::size_t kGridsInBatch = 2048;

void look_up(const FormBatch& batch, FormTable& table, std::vector<std::optional<Twin>>& twins) {
  std::string note;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    batch.prefetch_after(i, table);
    note.clear();
    append_number(note, twins.size());
    append_text(note, batch.proof(i));
    std::optional<Twin>& twin = twins.emplace_back();
    if (const auto found = table.find_or_add(batch.key(i), note)) {
      const char* in = found->data();
      const auto index = static_cast<std::size_t>(take_number(in));
      twin = {index, transform_between(batch.proof(i), take_text(in))};
    }
  }
}

}  // namespace

std::vector<std::optional<Twin>> find_twins(std::span<const SymbolGrid> grids,
                                            const Equivalence& equivalence,
                                            const Context& context) {
  std::vector<std::optional<Twin>> twins;
  twins.reserve(grids.size());
  FormTable table(context.memory);
  const auto work = [&](std::span<const SymbolGrid> part) -> Executor::Delivery {
    context.throw_if_stopped();
    auto batch = std::make_shared<FormBatch>(equivalence, /*with_proofs=*/true, context);
    for (const SymbolGrid& grid : part) batch->add({&grid, 1});
    return [&table, &twins, batch] {
      look_up(*batch, table, twins);
      return true;
    };
  };
  context.executor->run([&]() -> Executor::Task {
    if (grids.empty()) return nullptr;
    const auto part = grids.first(std::min(grids.size(), kGridsInBatch));
    grids = grids.subspan(part.size());
    return [&work, part] { return work(part); };
  });
  return twins;
}

}  // namespace quadrille::symmetry

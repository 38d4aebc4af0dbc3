// The packed canonical forms of a run of grids. Making them is most of the work of finding
// repeats, and batches can be made side by side; only the look-ups need to go in order.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/canonical/canonicaliser.hpp"
#include "symmetry/dedupe/form_table.hpp"
#include "symmetry/dedupe/packer.hpp"

namespace quadrille::symmetry {

class FormBatch {
 public:
  // The context must outlive this.
  FormBatch(const Equivalence& equivalence, bool with_proofs, const Context& context)
      : canonicaliser_(equivalence, context), with_proofs_(with_proofs) {}

  // Adds one form: of a grid, or of grids that go together as Canonicaliser describes.
  void add(std::span<const SymbolGrid> grids);

  std::size_t size() const { return entries_.size(); }
  Key key(std::size_t index) const {
    const Entry& entry = entries_[index];
    const std::size_t start = index == 0 ? 0 : entries_[index - 1].proof_end;
    return {{bytes_.data() + start, entry.key_end - start}, entry.hash};
  }
  // For transform_between(). Empty in a batch without proofs.
  std::string_view proof(std::size_t index) const {
    const Entry& entry = entries_[index];
    return {bytes_.data() + entry.key_end, entry.proof_end - entry.key_end};
  }

  // Called before each look-up in turn, this keeps the table a few keys ahead.
  void prefetch_after(std::size_t index, const FormTable& table) const {
    constexpr std::size_t kAhead = 16;
    if (index + kAhead < size()) table.prefetch(entries_[index + kAhead].hash);
  }

 private:
  struct Entry {
    std::uint64_t hash;
    std::size_t key_end;
    std::size_t proof_end;
  };

  Canonicaliser canonicaliser_;
  Packer packer_;
  bool with_proofs_;
  std::string bytes_;
  std::vector<Entry> entries_;
};

}  // namespace quadrille::symmetry

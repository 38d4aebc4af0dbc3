// Integer arrays, seen in place through the buffer protocol, so NumPy is never needed.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>
#include <memory>

#include "quadrille/symbols.hpp"

namespace quadrille::python {

// A stack of grids with any strides, width and byte order. Two dimensions make a stack of one.
// Only making and destroying it need the GIL.
class Array {
 public:
  enum class Access : std::uint8_t { read, write };

  // Throws InputError, or LimitError if a grid is too large.
  explicit Array(nanobind::handle source, Access access = Access::read);

  std::size_t count() const { return view_->ndim == 3 ? view_->shape[0] : 1; }
  Size size() const { return size_; }

  // Reuses the storage of `grid`.
  void read(std::size_t index, SymbolGrid& grid) const;
  // The grid has size() and holds integers. Throws InputError if one is too large for the array.
  void write(std::size_t index, const SymbolGrid& grid) const;

 private:
  struct Release {
    void operator()(Py_buffer* view) const;
  };

  template <class Visit>
  void for_each_cell(std::size_t index, const Visit& visit) const;
  template <class Visit>
  void with_cell_type(const Visit& visit) const;

  std::unique_ptr<Py_buffer, Release> view_;
  Size size_;
  bool is_boolean_ = false;
  bool is_signed_ = false;
  bool is_swapped_ = false;
};

}  // namespace quadrille::python

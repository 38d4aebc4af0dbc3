#pragma once

#include <stdexcept>

namespace quadrille {

/// The input or the request is wrong. The message reads "what is wrong; how to mend it".
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A limit was reached, or the request is too large to attempt. There is no answer.
class LimitError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The work was cancelled through its Context, or ran past its deadline.
class Stopped : public LimitError {
 public:
  using LimitError::LimitError;
};

/// A file could not be opened, read or written.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace quadrille

"""What the package raises."""

import sys
import warnings


class InputError(ValueError):
    """The input or the request is wrong. The message says what is wrong and how to mend it."""

    __module__ = "quadrille"


class LimitError(RuntimeError):
    """The time ran out, or the request is too large to attempt. There is no answer."""

    __module__ = "quadrille"


class InputWarning(UserWarning):
    """Reading had to guess, or writing had to change something."""

    __module__ = "quadrille"


def warn(note: str) -> None:
    """Warns at the line that called into the package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("quadrille."):
        frame, level = frame.f_back, level + 1
    warnings.warn(note, InputWarning, stacklevel=level)

"""The limits that calls work within."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

from ._arguments import whole
from ._errors import InputError

Limits: TypeAlias = tuple[int, float | None, int | None]  # threads or 0, seconds, megabytes

_MOST_THREADS = 4096
_MOST_SECONDS = 1e9  # the clock counts nanoseconds in 64 bits
_MOST_MEGABYTES = 2**40

_current: ContextVar[Limits] = ContextVar("quadrille.limits", default=(0, None, None))
current = _current.get


@contextmanager
def limits(
    *, threads: int | None = None, timeout: float | None = None, memory: int | None = None
) -> Iterator[None]:
    """Sets the limits of the calls in a `with` block, on this thread. None changes an answer.

    `threads` is all cores by default. Each call that takes more than `timeout` seconds raises
    LimitError. `memory` is the budget for caches and tables in megabytes, 1536 by default.
    What is not given stays as it is. An iterator keeps the limits that it was made under.

    >>> with limits(threads=1, timeout=10):
    ...     quadrille.nets.count("1x1x2")
    723
    """
    count, seconds, megabytes = current()
    if threads is not None:
        count = whole("threads", threads, 1, _MOST_THREADS)
    if timeout is not None:
        if not timeout > 0:
            raise InputError("timeout must be more than 0 seconds")
        seconds = float(min(timeout, _MOST_SECONDS))
    if memory is not None:
        megabytes = whole("memory", memory, 1, _MOST_MEGABYTES)
    token = _current.set((count, seconds, megabytes))
    try:
        yield
    finally:
        _current.reset(token)

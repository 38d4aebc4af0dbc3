"""Native listings as generators."""

import weakref
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from . import _core

Item = TypeVar("Item")


def lazily(listing: _core.Listing, make: Callable[[Any], Item]) -> Generator[Item, None, None]:
    def items() -> Generator[Item, None, None]:
        try:
            while values := listing.take():
                yield from map(make, values)
        finally:
            listing.close()

    generator = items()
    # This also runs at exit, so no search outlives the library's tables.
    weakref.finalize(generator, listing.close)
    return generator

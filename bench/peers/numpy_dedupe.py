"""The NumPy peer: keeps the first of each class of square digit grids, all of one size.

It reads them in row form from standard input, and works on whole arrays, never grid by grid.
With --relabel, the digits may be renamed.
"""

import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
DIGITS = 10


def images(grids: Bytes) -> Iterator[Bytes]:
    """The eight images of all grids, each flattened to a row a grid."""
    for side in (grids, grids.transpose(0, 2, 1)):
        for turns in range(4):
            yield np.ascontiguousarray(np.rot90(side, turns, (1, 2))).reshape(len(grids), -1)


def renamed(cells: Bytes) -> Bytes:
    """Each row with its digits renamed in order of first appearance."""
    count, area = cells.shape
    every = np.arange(count)
    first = np.empty((count, DIGITS), np.int16)
    for digit in range(DIGITS):
        found = cells == digit
        place = found.argmax(axis=1)
        first[:, digit] = np.where(found[every, place], place, area)
    names = first.argsort(axis=1).argsort(axis=1).astype(np.uint8)
    return np.take_along_axis(names, cells, axis=1)


def keys(grids: Bytes, relabel: bool) -> NDArray[np.bytes_]:
    """The least image of each grid, as a string."""
    area = grids[0].size
    strings = ((renamed(i) if relabel else i).view(f"S{area}").ravel() for i in images(grids))
    least = next(strings)
    for image in strings:
        least = np.where(image < least, image, least)
    return least


def main() -> None:
    text = sys.stdin.buffer.read()
    side = text.index(b"/")
    lines = np.frombuffer(text, np.uint8).reshape(-1, side, side + 1)
    grids = lines[:, :, :side] - np.uint8(ord("0"))
    _, firsts = np.unique(keys(grids, "--relabel" in sys.argv), return_index=True)
    sys.stdout.buffer.write(lines[np.sort(firsts)].tobytes())


if __name__ == "__main__":
    main()

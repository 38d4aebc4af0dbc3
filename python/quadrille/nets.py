"""Nets: figures of squares that fold into boxes.

A figure may be a `Figure`, a string of "#" and "." or other plain marks, a list of rows, or an
array of ones and zeros. A box is "1x2x3" or (1, 2, 3). Rows and columns count from 0, except in
sentences.
"""

import builtins
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _core, _limits
from ._arguments import MOST_INT, SizeLike, pair, text, whole
from ._cells import Array, CellsLike, Rectangle, Source, batch_of, cells_of, read_items
from ._listing import lazily

__all__ = [
    "Box",
    "Figure",
    "Folding",
    "Report",
    "Seam",
    "boxes",
    "check",
    "check_many",
    "count",
    "cutout",
    "draw",
    "list",
    "read",
]

_BoxLike: TypeAlias = str | Sequence[int]


class Box(NamedTuple):
    """The sides of a box, in rising order. `str()` gives "1x2x3"."""

    a: int
    b: int
    c: int

    def __str__(self) -> str:
        return f"{self.a}x{self.b}x{self.c}"


class Figure(Rectangle):
    """A set of squares, which need not be a net. `str()` gives its row form.

    >>> Figure([[0, 1, 0, 0], [1, 1, 1, 1], [0, 1, 0, 0]])
    Figure('.#../####/.#..')
    """

    __slots__ = ("_native",)

    def __init__(self, cells: CellsLike, *, name: str | None = None) -> None:
        marks, title = cells_of(cells, "figure")
        self._native = _core.figure_of(marks)
        self._cells = self._native.cells()
        self._name = title if name is None else str(name)

    @property
    def squares(self) -> tuple[tuple[int, int], ...]:
        """The (row, column) of each square, in reading order."""
        return self._native.squares()

    def _repr_svg_(self) -> str | None:
        return draw(self) if self._is_small_enough_to_show() else None


class Seam(NamedTuple):
    """The line between a square and its neighbour to the right or down."""

    row: int
    column: int
    direction: Literal["R", "D"]


@dataclass(frozen=True)
class Folding:
    """One way to fold a figure.

    `faces` is the figure in row form with each square's face: R, L, U, D, F or B. `creases` are
    the seams that bend, and `slits` those that are cut.
    """

    box: Box
    faces: str
    creases: tuple[Seam, ...] = field(repr=False)
    slits: tuple[Seam, ...] = field(repr=False)


@dataclass(frozen=True)
class Report:
    """What `check` finds. It is true if the figure folds; else `reason` says what stops it.

    `boxes` are those that it folds into. The last three fields say what was asked.
    """

    folds: bool
    boxes: tuple[Box, ...]
    reason: str | None
    ways: tuple[Folding, ...] = field(repr=False)
    figure: Figure = field(repr=False)
    required: tuple[Box, ...] = field(repr=False)
    slits: bool = field(repr=False)

    def __bool__(self) -> bool:
        return self.folds

    def _repr_svg_(self) -> str | None:
        if not self.figure._is_small_enough_to_show():
            return None
        return draw(self.figure, *self.required, slits=self.slits)


def read(
    file: Source,
    *,
    format: str | None = None,
    size: SizeLike | None = None,
    field: str | int | None = None,
) -> Iterator[Figure]:
    """Streams the figures of a path or an open file, in any format that the program reads.

    `format`, `size` and `field` are the program's --from, --size and --field.
    """

    def make(cells: Any, name: str | None) -> Figure:
        return Figure(cells, name=name)

    return read_items(file, "figure", make, format, size, field)


def check(figure: CellsLike, *boxes: _BoxLike, slits: bool = False, max_ways: int = 1) -> Report:
    """Whether the figure folds into every box named, or without one, into any of its area.

    `slits` allows cuts between neighbouring squares. The report has up to `max_ways` ways for
    each box.

    >>> check("..#./####/..#.")
    Report(folds=True, boxes=(Box(a=1, b=1, c=1),), reason=None)
    """
    figure, named, slits = _figure(figure), _boxes(boxes), bool(slits)
    most = whole("max_ways", max_ways, 1, MOST_INT)
    reason, found = figure._native.check(named, slits, most, _limits.current())
    ways = tuple(
        Folding(Box(*box), faces, _seams(creases), _seams(cuts))
        for box, faces, creases, cuts in found
    )
    made = tuple(dict.fromkeys(way.box for way in ways))
    return Report(reason is None, made, reason, ways, figure, named, slits)


def check_many(
    figures: Array | Iterable[CellsLike], *boxes: _BoxLike, slits: bool = False
) -> builtins.list[bool]:
    """Whether each figure folds, on all cores. An (N, rows, columns) array is not copied."""
    batch = batch_of(figures, "figures", lambda figure: _figure(figure)._native)
    return _core.check_figures(batch, _boxes(boxes), bool(slits), _limits.current())


def count(
    *boxes: _BoxLike,
    slits: bool = False,
    no_corner_contact: bool = False,
    stacked: bool = False,
    shard: tuple[int, int] = (1, 1),
) -> int:
    """The number of nets that fold into every box named, up to turns and flips.

    `slits` allows cuts between neighbouring squares. `no_corner_contact` leaves out nets with
    squares that touch only at a corner. `stacked` keeps those of one square, then rows of four,
    then one square. `shard=(i, n)` searches part i of n, counted from 1. The time grows
    exponentially with the area.

    >>> count("1x1x1")
    11
    """
    return _search(boxes, slits, no_corner_contact, stacked, shard).count(_limits.current())


def list(
    *boxes: _BoxLike,
    slits: bool = False,
    no_corner_contact: bool = False,
    stacked: bool = False,
    shard: tuple[int, int] = (1, 1),
) -> Generator[Figure, None, None]:
    """Yields the nets that `count` counts as they are found, in the program's order."""
    search = _search(boxes, slits, no_corner_contact, stacked, shard)
    return lazily(search.list(_limits.current()), Figure)


def boxes(area: int) -> builtins.list[Box]:
    """Every box with that many squares on its surface.

    >>> [str(box) for box in boxes(22)]
    ['1x1x5', '1x2x3']
    """
    found = _core.boxes_with_area(whole("area", area, 0, 2**63 - 1), _limits.current())
    return [Box(*sides) for sides in found]


def draw(figure: CellsLike, *boxes: _BoxLike, slits: bool = False, title: str | None = None) -> str:
    """The figure as SVG, with its creases and faces for each box, or else what stops it.

    The title is the figure's name by default.
    """
    figure = _figure(figure)
    return figure._native.draw(_boxes(boxes), bool(slits), figure._title(title), _limits.current())


def cutout(
    figure: CellsLike,
    box: _BoxLike | None = None,
    *,
    slits: bool = False,
    square: str | None = None,
    page: str = "a4",
    title: str | None = None,
) -> str:
    """A sheet to cut, fold and glue, as SVG in true size.

    A net that makes several boxes needs `box`. `square` is a length such as "30mm"; by default
    the net fills the page. `page` is a name such as "letter", or a size such as "6x9in".
    """
    figure = _figure(figure)
    named = _boxes(() if box is None else (box,))
    if not isinstance(square, str | None):
        raise TypeError('square must be a length with its unit, such as "30mm"')
    return figure._native.cutout(
        named, bool(slits), square, text("page", page), figure._title(title), _limits.current()
    )


def _figure(figure: CellsLike) -> Figure:
    return figure if isinstance(figure, Figure) else Figure(figure)


def _box(box: _BoxLike) -> Box:
    if not isinstance(box, str):
        if not hasattr(box, "__iter__") or any(hasattr(side, "__iter__") for side in box):
            raise TypeError('a box is "1x2x3" or (1, 2, 3); give each as an argument of its own')
        box = "x".join(str(whole("a side", side, 1)) for side in box)
    return Box(*_core.parse_box(box))


def _boxes(named: Iterable[_BoxLike]) -> tuple[Box, ...]:
    return tuple(map(_box, named))


def _seams(values: Iterable[Any]) -> tuple[Seam, ...]:
    return tuple(Seam(*value) for value in values)


def _search(
    named: Iterable[_BoxLike],
    slits: bool,
    no_corner_contact: bool,
    stacked: bool,
    shard: tuple[int, int],
) -> _core.NetSearch:
    part = pair("shard", shard, 1, MOST_INT)
    return _core.net_search(
        _boxes(named), bool(slits), bool(no_corner_contact), bool(stacked), part
    )

"""The shapes that a variant's marks can have, and how each is proposed for a full grid.

A *spot* is the middle of a cell, of an edge, or of a corner. No two marks share one, so that no
line crosses another and no mark hides another.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Any, NamedTuple, Protocol

from cydoku._generate.jobs import Dice
from cydoku._variants.cell_groups import Cells, neighbours, regions_of

# The sizes that cages aim at, by level. Small cages have few combinations.
_CAGE_SIZES = {"simple": b"\2", "easy": b"\2", "medium": b"\2\2\2\2\2\3\3\3\4"}
_USUAL_CAGE_SIZES = b"\2\2\2\3\3\3\4\4"
_TRIES_PER_CELL = 2  # to start a line


class Mark(NamedTuple):
    """A proposed rule."""

    name: str
    cells: Cells
    fields: dict[str, Any]


class Canvas:
    """A full grid, and the spots on it that have marks."""

    def __init__(self, grid: bytes, side: int, dice: Dice, level: str | None) -> None:
        self.grid, self.side, self.dice, self.level = grid, side, dice, level
        self.spots = _spots_of_cells(side)
        self.taken: set[int] = set()

    def spot_between(self, one: int, other: int) -> int:
        return (self.spots[one] + self.spots[other]) // 2

    def take_line(self, cells: Cells) -> None:
        """Take the spots of a line through some cells."""
        self.taken.update([self.spots[cell] for cell in cells])
        self.taken.update([self.spot_between(*step) for step in pairwise(cells)])

    def take(self, spot: int) -> bool:
        """Take a spot, and say whether it was free."""
        is_free = spot not in self.taken
        self.taken.add(spot)
        return is_free


class Kind(Protocol):
    """A kind of variant, which yields its marks one by one, so that several can take turns."""

    @property
    def share(self) -> float:
        """The cells that its marks are to cover at most, as a share of the board."""

    def propose(self, canvas: Canvas) -> Iterator[Mark]: ...


class Cages:
    """Cages that cover the board. They are outlines, which hide nothing."""

    share = float("inf")

    def propose(self, canvas: Canvas) -> Iterator[Mark]:
        sizes = _CAGE_SIZES.get(canvas.level or "", _USUAL_CAGE_SIZES)
        for cells in regions_of(canvas.dice.cages(canvas.grid, sizes) or ()):
            yield Mark("cage", cells, {"sum": sum([canvas.grid[cell] for cell in cells])})


class Lines(NamedTuple):
    """Lines that go from cell to cell by a king's moves, and turn by at most a right angle."""

    name: str
    lengths: tuple[int, int]
    share: float
    goes_on: Callable[[Sequence[int], int], bool]  # with these digits so far, and on this side
    is_whole: Callable[[Sequence[int], int], bool] = lambda digits, side: True
    fields: Callable[[int], dict[str, int]] = lambda side: {}

    def propose(self, canvas: Canvas) -> Iterator[Mark]:
        shortest = min(self.lengths[0], canvas.side - 1)
        # A first round takes only longer lines, before short ones have used up the room.
        for least in shortest + 1, *[shortest] * (_TRIES_PER_CELL - 1):
            for start in canvas.dice.shuffled(range(len(canvas.grid))):
                if canvas.spots[start] not in canvas.taken:
                    cells = self._grow(canvas, start)
                    if len(cells) >= least:
                        canvas.take_line(cells)
                        yield Mark(self.name, cells, self.fields(canvas.side))

    def _grow(self, canvas: Canvas, start: int) -> list[int]:
        """Walk at random from a cell, and return the longest whole line on the way."""
        grid, side, taken = canvas.grid, canvas.side, canvas.taken
        cells, digits, crossed, length = [start], [grid[start]], set[int](), 0
        steps = _steps_after(side, start, start)
        while len(cells) < self.lengths[1]:
            for cell, spot, midway in canvas.dice.shuffled(steps):
                if spot in taken or midway in taken or midway in crossed or cell in cells:
                    continue
                if self.goes_on([*digits, grid[cell]], side):
                    break
            else:
                break
            steps = _steps_after(side, cells[-1], cell)
            cells.append(cell)
            digits.append(grid[cell])
            crossed.add(midway)
            if self.is_whole(digits, side):
                length = len(cells)
        return cells[:length]


class EdgeMarks(NamedTuple):
    """Dots, letters or wedges between two cells."""

    edges: float  # the most marks, for each cell of the board
    name_for: Callable[[int, int], str | None]  # the rule for two digits in this order, if any

    @property
    def share(self) -> float:
        return 2 * self.edges

    def propose(self, canvas: Canvas) -> Iterator[Mark]:
        for pair in canvas.dice.shuffled(neighbours(canvas.side)):
            for one, other in pair, pair[::-1]:
                name = self.name_for(canvas.grid[one], canvas.grid[other])
                if name and canvas.take(canvas.spot_between(one, other)):
                    yield Mark(name, (one, other), {})


class CellMarks(NamedTuple):
    """Marks in single cells."""

    share: float
    name_for: Callable[[int], str]

    def propose(self, canvas: Canvas) -> Iterator[Mark]:
        for cell in canvas.dice.shuffled(range(len(canvas.grid))):
            if canvas.take(canvas.spots[cell]):
                yield Mark(self.name_for(canvas.grid[cell]), (cell,), {})


class OutsideClues(NamedTuple):
    """Numbers outside the board, each of which speaks of its row or column."""

    name: str
    field: str
    number_for: Callable[[Sequence[int]], int]
    is_at_both_ends: bool = True
    share: float = 2.5

    def propose(self, canvas: Canvas) -> Iterator[Mark]:
        side = canvas.side
        lines = [range(side * row, side * row + side) for row in range(side)]
        lines += [range(column, side * side, side) for column in range(side)]
        if self.is_at_both_ends:
            lines += [cells[::-1] for cells in lines]
        for cells in canvas.dice.shuffled(lines):
            border = 2 * canvas.spots[cells[0]] - canvas.spot_between(cells[0], cells[1])
            if canvas.take(border):
                number = self.number_for([canvas.grid[cell] for cell in cells])
                yield Mark(self.name, [*cells], {self.field: number})


@cache
def _spots_of_cells(side: int) -> list[int]:
    """Number the cells' middles on a lattice that is twice as fine as the board."""
    odd = range(1, 2 * side, 2)
    return [(2 * side + 1) * y + x for y in odd for x in odd]


@cache
def _steps_after(side: int, last: int, cell: int) -> list[tuple[int, int, int]]:
    """Return where a line can go on from a cell: the next cell, its spot, and the spot between."""
    (row, column), (last_row, last_column) = divmod(cell, side), divmod(last, side)
    spots, steps = _spots_of_cells(side), []
    for down, right in product((-1, 0, 1), repeat=2):
        is_onward = down * (row - last_row) + right * (column - last_column) >= 0
        if (down or right) and is_onward and 0 <= row + down < side and 0 <= column + right < side:
            following = cell + side * down + right
            steps.append((following, spots[following], (spots[cell] + spots[following]) // 2))
    return steps

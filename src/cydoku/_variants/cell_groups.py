"""How rules name cells, and the groups of cells that they speak of."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from cydoku._core.geometry import Geometry

Cells = Sequence[int]


def name_cell(cell: int, side: int) -> str:
    return f"r{cell // side + 1}c{cell % side + 1}"


@cache
def cells_by_name(side: int) -> dict[str, int]:
    cells = {name_cell(cell, side): cell for cell in range(side * side)}
    return cells | {name.upper(): cell for name, cell in cells.items()}


def regions_of(labels: Iterable[object]) -> tuple[Cells, ...]:
    """Return the cells of each label but ".", in reading order."""
    regions: dict[object, list[int]] = {}
    for cell, label in enumerate(labels):
        regions.setdefault(label, []).append(cell)
    return tuple([cells for label, cells in regions.items() if label != "."])


@cache
def boxes_of(box_rows: int, box_columns: int) -> tuple[Cells, ...]:
    geometry = Geometry(box_rows, box_columns)
    return tuple([geometry.cells_of("box", number) for number in range(geometry.side)])


@cache
def windows_of(size: int) -> tuple[Cells, ...]:
    """Return Windoku's windows for boxes of this size, and the houses implied between them."""
    bands = [line // (size + 1) if line % (size + 1) else -1 for line in range(size * size)]
    return regions_of([(row, column) for row in bands for column in bands])


@cache
def pairs_apart(side: int, *moves: tuple[int, int]) -> list[tuple[int, int]]:
    """Return all pairs of cells a move apart. A move is rows down and columns to the right."""
    return [
        (side * row + column, side * (row + down) + column + right)
        for down, right in moves
        for row in range(side - down)
        for column in range(max(-right, 0), side - max(right, 0))
    ]


def neighbours(side: int) -> list[tuple[int, int]]:
    """Return all pairs of cells that share an edge."""
    return pairs_apart(side, (0, 1), (1, 0))


def pieces_of(cells: Cells, side: int) -> list[list[int]]:
    """Split some cells into connected pieces, each in reading order."""
    pieces: list[list[int]] = []
    for cell in sorted({*cells}):
        touched = [one for one in pieces if cell - side in one or (cell % side and cell - 1 in one)]
        pieces = [one for one in pieces if one not in touched]
        pieces.append(sorted([cell, *(other for one in touched for other in one)]))
    return sorted(pieces)


def diagonal_starts(cells: Cells, side: int) -> Iterator[tuple[int, tuple[int, int]]]:
    """Yield for each end of a whole diagonal its cell, and the rows and columns of its step."""
    for first, right, down in product([cells[0], cells[-1]], [1, -1], [1, -1]):
        row, column = divmod(first, side)
        path = [(row + down * step, column + right * step) for step in range(-1, side)]
        inside = [side * y + x for y, x in path if 0 <= min(y, x) <= max(y, x) < side]
        if inside[0] == first and sorted(inside) == sorted(cells):
            yield first, (down, right)

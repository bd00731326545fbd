"""The shape of a board, and how messages name its parts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

# For each size that there is, the rows of its usual box: as square as can be, and wider than high.
BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4}
BOX_ROWS |= {18: 3, 20: 4, 21: 3, 22: 2, 24: 4, 25: 5}
VARIANT_SIDES = range(4, 17)  # Those that have no boxes need a jigsaw's regions.
SIDES_BY_AREA = {side * side: side for side in BOX_ROWS}
Regions = Sequence[Sequence[int]]  # a jigsaw's, which stand in for the boxes


class Geometry:
    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.box_rows = box_rows
        self.box_columns = box_columns
        self.side = box_rows * box_columns
        self.area = self.side**2

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Geometry) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.box_rows, self.box_columns))

    def name_cell(self, cell: int) -> str:
        return f"row {cell // self.side + 1}, column {cell % self.side + 1}"

    def units_of(self, cell: int, regions: Regions | None = None) -> list[tuple[str, int]]:
        row, column = divmod(cell, self.side)
        if regions is not None:
            own = [("region", number) for number, cells in enumerate(regions) if cell in cells]
            return [("row", row), ("column", column), *own]
        box = row - row % self.box_rows + column // self.box_columns
        return [("row", row), ("column", column), ("box", box)]

    def cells_of(self, kind: str, number: int) -> Sequence[int]:
        """Of a unit, in reading order."""
        side = self.side
        if kind != "box":
            return (
                range(side * number, side * (number + 1))
                if kind == "row"
                else range(number, self.area, side)
            )
        band, stack = divmod(number, self.box_rows)
        corner = side * self.box_rows * band + self.box_columns * stack
        return [
            corner + side * row + column
            for row in range(self.box_rows)
            for column in range(self.box_columns)
        ]

    def find_clash(
        self, cells: bytes, symbols: Sequence[str] = (), regions: Regions | None = None
    ) -> str | None:
        """Name the first cell that is out of range, or digit that a unit has twice."""
        seen: dict[tuple[str, int, int], int] = {}
        for cell, digit in enumerate(cells):
            if digit > self.side:
                return f"{self.name_cell(cell)} holds no integer from 0 to {self.side}"
            for unit, number in self.units_of(cell, regions):
                if digit and (other := seen.setdefault((unit, number, digit), cell)) != cell:
                    places = f"{self.name_cell(other)} and {self.name_cell(cell)}"
                    symbol = symbols[digit - 1] if symbols else digit
                    return f"{unit} {number + 1} has two {symbol}s ({places})"
        return None

    def has_clash(self, cells: bytes) -> bool:
        """The same at a tenth of the cost, for cells that are in range."""
        side, boxes = self.side, range(0, self.side, self.box_columns)
        rows = [cells[at : at + side] for at in range(0, self.area, side)]
        bands = [rows[at : at + self.box_rows] for at in range(0, side, self.box_rows)]
        units = [*rows, *(cells[column::side] for column in range(side))]
        units += [
            b"".join([row[at : at + self.box_columns] for row in band])
            for band in bands
            for at in boxes
        ]
        return any(len({*unit, 0}) - 1 != side - unit.count(0) for unit in units)

    def candidates(self, cells: bytes) -> list[int]:
        """For each cell, the set of digits that no peer has; a filled cell has its own."""
        own, used = [1 << digit >> 1 for digit in cells], defaultdict[tuple[str, int], int](int)
        units = [*map(self.units_of, range(self.area))]
        for cell, digits in enumerate(own):
            for unit in units[cell]:
                used[unit] |= digits
        free = [
            (1 << self.side) - 1 & ~(used[row] | used[column] | used[box])
            for row, column, box in units
        ]
        return [digits or others for digits, others in zip(own, free, strict=True)]

    def clashing_cells(self, cells: bytes, regions: Regions | None = None) -> list[tuple[int, int]]:
        """The row and column of each digit that a unit has twice."""
        holders: dict[tuple[str, int, int], list[int]] = {}
        for cell, digit in enumerate(cells):
            for unit, number in self.units_of(cell, regions) if 0 < digit <= self.side else []:
                holders.setdefault((unit, number, digit), []).append(cell)
        clashing = {cell for group in holders.values() if len(group) > 1 for cell in group}
        return [divmod(cell, self.side) for cell in sorted(clashing)]


STANDARD = Geometry(3, 3)
USUAL = {side: Geometry(rows, side // rows) for side, rows in BOX_ROWS.items()} | {9: STANDARD}


def why_unsupported(side: int) -> str:
    if side > 25:
        return f"{side}x{side} boards are not supported; the largest is 25x25"
    return f"{side}x{side} boards have no boxes; the sizes are {', '.join(map(str, BOX_ROWS))}"

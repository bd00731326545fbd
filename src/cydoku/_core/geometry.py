"""The shape of a board, and how messages name its parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

# For each size that there is, the rows of its usual box: as square as can be, and wider than high.
BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4}
BOX_ROWS |= {18: 3, 20: 4, 21: 3, 22: 2, 24: 4, 25: 5}
VARIANT_SIDES = range(4, 17)  # Those that have no boxes need a jigsaw's regions.
SIDES_BY_AREA = {side * side: side for side in BOX_ROWS}
Regions = Sequence[Sequence[int]]  # a jigsaw's, which stand in for the boxes
Candidate = tuple[int, int, int]  # a row and a column from 0, and a digit


class Geometry:
    """The size of a board and the shape of its boxes.

    A board without boxes has boxes of one row.
    """

    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.box_rows = box_rows
        self.box_columns = box_columns
        self.side = box_rows * box_columns
        self.area = self.side**2

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Geometry) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.box_rows, self.box_columns))

    def __str__(self) -> str:
        """Give a box's rows and columns as `--box` takes them."""
        return f"{self.box_rows}x{self.box_columns}"

    @property
    def has_unusual_boxes(self) -> bool:
        """Say whether its size alone would suggest other boxes."""
        return USUAL.get(self.side, self) != self

    def name_cell(self, cell: int) -> str:
        return f"row {cell // self.side + 1}, column {cell % self.side + 1}"

    def units_of(self, cell: int, regions: Regions | None = None) -> list[tuple[str, int]]:
        """Return the kind and number of a cell's row, its column, and its box or region."""
        row, column = divmod(cell, self.side)
        if regions is not None:
            own = [("region", number) for number, cells in enumerate(regions) if cell in cells]
            return [("row", row), ("column", column), *own]
        box = row - row % self.box_rows + column // self.box_columns
        return [("row", row), ("column", column), ("box", box)]

    def cells_of(self, kind: str, number: int) -> Sequence[int]:
        """Return the cells of a unit, in reading order."""
        side = self.side
        if kind == "row":
            return range(side * number, side * (number + 1))
        if kind == "column":
            return range(number, self.area, side)
        band, stack = divmod(number, self.box_rows)
        corner = side * self.box_rows * band + self.box_columns * stack
        return [
            corner + side * row + column
            for row in range(self.box_rows)
            for column in range(self.box_columns)
        ]

    def _repeats(
        self, cells: bytes, regions: Regions | None
    ) -> Iterator[tuple[tuple[str, int], int, int]]:
        """Yield each repeated digit as its unit, its first cell there, and the later cell."""
        first: dict[tuple[tuple[str, int], int], int] = {}
        for cell, digit in enumerate(cells):
            if 0 < digit <= self.side:
                for unit in self.units_of(cell, regions):
                    if first.setdefault((unit, digit), cell) != cell:
                        yield unit, first[unit, digit], cell

    def find_clash(
        self, cells: bytes, symbols: Sequence[str] = (), regions: Regions | None = None
    ) -> str | None:
        """Describe the first cell that is out of range, or digit that a unit has twice."""
        too_high = (cell for cell, digit in enumerate(cells) if digit > self.side)
        out_of_range = next(too_high, len(cells))
        if repeat := next(self._repeats(cells[:out_of_range], regions), None):
            (kind, number), one, other = repeat
            places = f"{self.name_cell(one)} and {self.name_cell(other)}"
            symbol = symbols[cells[one] - 1] if symbols else cells[one]
            return f"{kind} {number + 1} has two {symbol}s ({places})"
        if out_of_range < len(cells):
            return f"{self.name_cell(out_of_range)} holds no integer from 0 to {self.side}"
        return None

    def clashing_cells(self, cells: bytes, regions: Regions | None = None) -> list[tuple[int, int]]:
        """Return the row and column of each digit that a unit has twice."""
        clashing = {cell for _, *pair in self._repeats(cells, regions) for cell in pair}
        return [divmod(cell, self.side) for cell in sorted(clashing)]


STANDARD = Geometry(3, 3)
USUAL = {side: Geometry(rows, side // rows) for side, rows in BOX_ROWS.items()} | {9: STANDARD}


@lru_cache(1 << 12)
def digits_in(digit_set: int) -> tuple[int, ...]:
    """Return the digits of a set in which bit d - 1 stands for digit d."""
    return tuple(digit + 1 for digit in range(digit_set.bit_length()) if digit_set >> digit & 1)


def why_unsupported(side: int) -> str:
    """Say why there are no boards with this side."""
    if side > 25:
        return f"{side}x{side} boards are not supported; the largest is 25x25"
    return f"{side}x{side} boards have no boxes; the sizes are {', '.join(map(str, BOX_ROWS))}"

"""The shape of a board, and how messages name its parts."""


class Geometry:
    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.box_rows = box_rows
        self.box_columns = box_columns
        self.side = box_rows * box_columns
        self.area = self.side**2

    def name_cell(self, cell: int) -> str:
        return f"row {cell // self.side + 1}, column {cell % self.side + 1}"

    def units_of(self, cell: int) -> list[tuple[str, int]]:
        row, column = divmod(cell, self.side)
        box = row - row % self.box_rows + column // self.box_columns
        return [("row", row), ("column", column), ("box", box)]

    def find_clash(self, cells: bytes) -> str | None:
        """Name the first cell that is out of range, or digit that a unit has twice."""
        seen: dict[tuple[str, int, int], int] = {}
        for cell, digit in enumerate(cells):
            if digit > self.side:
                return f"{self.name_cell(cell)} holds no integer from 0 to {self.side}"
            for unit, number in self.units_of(cell):
                if digit and (other := seen.setdefault((unit, number, digit), cell)) != cell:
                    places = f"{self.name_cell(other)} and {self.name_cell(cell)}"
                    return f"{unit} {number + 1} has two {digit}s ({places})"
        return None

    def clashing_cells(self, cells: bytes) -> list[tuple[int, int]]:
        """The row and column of each digit that a unit has twice."""
        holders: dict[tuple[str, int, int], list[int]] = {}
        for cell, digit in enumerate(cells):
            for unit, number in self.units_of(cell) if 0 < digit <= self.side else []:
                holders.setdefault((unit, number, digit), []).append(cell)
        clashing = {cell for group in holders.values() if len(group) > 1 for cell in group}
        return [divmod(cell, self.side) for cell in sorted(clashing)]


STANDARD = Geometry(3, 3)

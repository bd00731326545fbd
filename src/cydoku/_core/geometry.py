"""The shape of a board, and how messages name its parts."""


class Geometry:
    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.box_rows = box_rows
        self.box_columns = box_columns
        self.side = box_rows * box_columns
        self.area = self.side**2

    def name_cell(self, cell: int) -> str:
        return f"row {cell // self.side + 1}, column {cell % self.side + 1}"

    def find_clash(self, cells: bytes) -> str | None:
        """Name the first cell that is out of range, or digit that a unit has twice."""
        seen: dict[tuple[str, int, int], int] = {}
        for cell, digit in enumerate(cells):
            if digit > self.side:
                return f"{self.name_cell(cell)} holds no integer from 0 to {self.side}"
            row, column = divmod(cell, self.side)
            box = row - row % self.box_rows + column // self.box_columns
            for unit, number in ("row", row), ("column", column), ("box", box):
                if digit and (other := seen.setdefault((unit, number, digit), cell)) != cell:
                    places = f"{self.name_cell(other)} and {self.name_cell(cell)}"
                    return f"{unit} {number + 1} has two {digit}s ({places})"
        return None


STANDARD = Geometry(3, 3)

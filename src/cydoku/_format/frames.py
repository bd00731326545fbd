"""Boards with lines round their boxes or regions."""

from __future__ import annotations

from cydoku._core.geometry import Geometry, Regions

# Where lines meet, by those that go up (1), down (2), left (4) and right (8).
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"


def boxed(texts: list[str], geometry: Geometry) -> str:
    """Lay out a text for each cell, centred in its column, with lines round the boxes."""
    side, step = geometry.side, geometry.box_columns
    widths = [max(map(len, texts[column::side])) for column in range(side)]
    dashes = ["─" * width for width in widths]

    def across(pieces: list[str], space: str, bars: str) -> str:
        boxes = [space + space.join(pieces[at : at + step]) + space for at in range(0, side, step)]
        return bars[0] + bars[1].join(boxes) + bars[2]

    lines = []
    for row in range(side):
        if row % geometry.box_rows == 0:
            lines.append(across(dashes, "─", "├┼┤" if row else "┌┬┐"))
        cells = map(str.center, texts[side * row : side * (row + 1)], widths)
        lines.append(across([*cells], " ", "│││"))
    return "\n".join([*lines, across(dashes, "─", "└┴┘")])


def walled(text: str, side: int, regions: Regions) -> str:
    """Lay out the same text for each cell, with lines round a jigsaw's regions."""
    owners = {divmod(cell, side): at for at, cells in enumerate(regions) for cell in cells}

    def is_wall(one: tuple[int, int], other: tuple[int, int]) -> bool:
        is_on_board = [0 <= min(place) <= max(place) < side for place in (one, other)]
        return is_on_board[0] != is_on_board[1] or owners.get(one) != owners.get(other)

    lines = []
    for row in range(side + 1):
        above, cells = "", ""
        for column in range(side + 1):
            here, left = (row, column), (row, column - 1)
            up, corner = (row - 1, column), (row - 1, column - 1)
            walls = (
                is_wall(corner, up),
                is_wall(left, here),
                is_wall(corner, left),
                is_wall(up, here),
            )
            above += _JOINTS[sum(1 << bit for bit, wall in enumerate(walls) if wall)]
            cells += "│" if walls[1] else " "
            if column < side:
                above += ("─" if walls[3] else " ") * (len(text) + 2)
                cells += f" {text} "
        # A line of nothing but upright walls would look like a row of blanks.
        lines += [above, cells] if "─" in above else [cells]
    return "\n".join(lines[:-1])


def colour(pretty: str, puzzle: bytes | bytearray) -> str:
    """Show the clues of drawn grids in bold, and the filled cells in cyan."""
    clues = iter(puzzle)

    def paint(word: str) -> str:
        return f"\033[{1 if next(clues) else 36}m{word}\033[0m" if word.strip(_JOINTS) else word

    lines = pretty.split("\n")
    return "\n".join(
        " ".join(map(paint, line.split(" "))) if line.startswith("│") else line for line in lines
    )

"""Boards with lines round their boxes."""

from __future__ import annotations

from cydoku._core.geometry import Geometry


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


def colour(pretty: str, puzzle: bytes | bytearray) -> str:
    """Show the clues of drawn grids in bold, and the filled cells in cyan."""
    clues = iter(puzzle)

    def paint(word: str) -> str:
        return f"\033[{1 if next(clues) else 36}m{word}\033[0m" if word.strip("│") else word

    lines = pretty.split("\n")
    return "\n".join(
        " ".join(map(paint, line.split(" "))) if line.startswith("│") else line for line in lines
    )

"""The SVG elements that boards and rules are drawn with. A point is in cells from the corner."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import hypot

CELL = 60
INK, DARK, GREY, PALE = "#111", "#555", "#c4c4c4", "#e4e4e4"

Point = tuple[float, float]


def centre(cell: int, side: int) -> Point:
    return cell % side + 0.5, cell // side + 0.5


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def toward(start: Point, end: Point, forward: float, aside: float = 0) -> Point:
    """Return the point so far from `start` in the direction of `end`, and so far to its side."""
    length = hypot(end[0] - start[0], end[1] - start[1]) or 1
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return start[0] + forward * dx - aside * dy, start[1] + forward * dy + aside * dx


def _coordinates(point: Point) -> str:
    return f"{CELL * point[0]:.0f} {CELL * point[1]:.0f}"


def line(points: Sequence[Point], colour: str, width: float, dashes: str = "") -> str:
    """Draw a line through some points. A single point gives a disc."""
    ends = f'stroke-dasharray="{dashes}"' if dashes else 'stroke-linecap="round"'
    if dashes.startswith("0"):  # Dashes of no length show only as their round caps.
        ends += ' stroke-linecap="round"'
    return (
        f'<path d="M{" ".join(map(_coordinates, points))}h0" fill="none" stroke="{colour}"'
        f' stroke-width="{width:g}" stroke-linejoin="round" {ends}/>'
    )


def circle(
    point: Point,
    size: float,
    fill: str = "none",
    stroke: str = DARK,
    width: float = 2,
    more: str = "",
) -> str:
    """Draw a circle whose diameter, with its outline, is `size`."""
    return (
        f'<circle cx="{CELL * point[0]:.0f}" cy="{CELL * point[1]:.0f}" r="{(size - width) / 2:g}"'
        f' fill="{fill}" stroke="{stroke}" stroke-width="{width}"{more}/>'
    )


def pill(first: Point, last: Point, size: float, colour: str) -> str:
    """Draw an outline round two points, which hides nothing."""
    radius = (size - 2) / 2
    arc, aside = f"A{radius:g} {radius:g} 0 0 0", radius / CELL
    corners = [toward(first, last, 0, aside), toward(last, first, 0, -aside)]
    corners += [toward(last, first, 0, aside), toward(first, last, 0, -aside)]
    one, two, three, four = map(_coordinates, corners)
    return (
        f'<path d="M{one}L{two}{arc} {three}L{four}{arc} {one}z" fill="none" stroke="{colour}"'
        ' stroke-width="2"/>'
    )


def chevron(tip: Point, tail: Point, size: float, colour: str = DARK) -> str:
    return line([toward(tip, tail, size, size), tip, toward(tip, tail, size, -size)], colour, 2.5)


def square(point: Point, size: float, fill: str, stroke: str = "none", turn: int = 0) -> str:
    return (
        f'<rect x="{-size / 2:g}" y="{-size / 2:g}" width="{size:g}" height="{size:g}"'
        f' fill="{fill}" stroke="{stroke}" stroke-width="2"'
        f' transform="translate({_coordinates(point)}) rotate({turn})"/>'
    )


def text(point: Point, words: object, size: int, fill: str = INK, anchor: str = "middle") -> str:
    return (
        f'<text x="{CELL * point[0]:.0f}" y="{CELL * point[1] + 0.36 * size:.0f}"'
        f' font-size="{size}" fill="{fill}" text-anchor="{anchor}">{words}</text>'
    )


def outline(cells: Collection[int], side: int, inset: int) -> str:
    """Return the data of a path round some cells, so far inside their edges."""
    inside, strokes = {(cell % side, cell // side) for cell in cells}, []
    for x, y in sorted(inside):
        for dx, dy in (0, -1), (1, 0), (0, 1), (-1, 0):
            if (x + dx, y + dy) in inside:
                continue
            ends = []
            for sx, sy in (-dy, dx), (dy, -dx):  # It stops short at a corner, and runs into a nook.
                is_nook = (x + sx + dx, y + sy + dy) in inside
                reach = 0.5
                if (x + sx, y + sy) not in inside:
                    reach -= inset / CELL
                elif is_nook:
                    reach += inset / CELL
                out = 0.5 - inset / CELL
                ends.append((x + 0.5 + out * dx + reach * sx, y + 0.5 + out * dy + reach * sy))
            strokes.append(f"M{_coordinates(ends[0])} {_coordinates(ends[1])}")
    return "".join(strokes)

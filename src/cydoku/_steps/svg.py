"""A board or a step as SVG. Each kind of mark has its own shape, so that colour is only a help.

The pictures use no styles and no ids, so any number of them can stand in any page.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import hypot
from typing import Any, NamedTuple

from cydoku._core.alphabets import symbols_of
from cydoku._core.geometry import STANDARD, Geometry, Regions
from cydoku._steps.chains import arrows
from cydoku._steps.records import CLUE, FILLED, Candidate, Details, Unit, digits_in
from cydoku._steps.shapes import CELL, outline
from cydoku._steps.words import effect, title

RADIUS = 8.5  # of the shape around a pencil mark

_INK, _PEN, _PENCIL = "#111", "#1d4fb8", "#555"
_GREEN, _AMBER, _RED, _VIOLET = "#11702f", "#a35a00", "#f0565b", "#5b2a9d"
_CENTRED = 'font-family="Helvetica,Arial,sans-serif" text-anchor="middle"'

# A shape around (0, 0), and what it means.
MARKS = {
    kind: (f'<{shape} fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>', meaning)
    for kind, shape, fill, stroke, width, meaning in [
        ("pattern", f'circle r="{RADIUS}"', "#c9f0d0", _GREEN, 1.5, "the pattern"),
        ("helper", 'path d="M-8-8H8V8H-8z"', "#ffe2ad", _AMBER, 1.5, "takes part"),
        ("on", f'circle r="{RADIUS}"', "#ddd0f5", _VIOLET, 2.5, "would be true"),
        ("off", f'circle r="{RADIUS}" stroke-dasharray="2"', "#fff", _VIOLET, 1, "would be false"),
        ("assumed", 'path d="M0-14 14 0 0 14-14 0z"', "none", _VIOLET, 1.5, "assumed"),
        ("removed", 'path d="M-9-9 9 9M9-9-9 9"', "none", _RED, 2, "removed"),
        ("placed", 'circle r="9"', _GREEN, _GREEN, 2, "placed"),
    ]
}


class Board(NamedTuple):
    cells: bytes
    clues: bytes  # not 0 where the cell is one
    marks: Sequence[int] | None = None  # a digit set for each cell
    geometry: Geometry = STANDARD
    alphabet: int = 0
    rules: Any = None  # its `Rules`


def board_before(step: Details) -> Board:
    cells = bytes(digits_in(word)[0] if word & FILLED else 0 for word in step.board)
    return Board(cells, bytes(bool(word & CLUE) for word in step.board), step.board)


def draw_board(board: Board) -> str:
    geometry, length = board.geometry, CELL * board.geometry.side
    if not board.rules:
        view = -2, length + 4, length + 4
        return _picture("A Sudoku grid", view, [_lines(geometry), *_digits(board)])
    from cydoku._steps.drawings import KEY_HEIGHT, KEY_WIDTH, Drawing

    drawing = Drawing(board.rules.checked, geometry, board.alphabet)
    margin, regions = drawing.margin(), board.rules.regions if board.rules.is_jigsaw else None
    layers = [*drawing.shading, *drawing.under, _lines(geometry, regions), *drawing.over]
    layers += [*_digits(board), drawing.key(-margin, length + margin)]
    size = length + 2 * margin
    view = -margin, max(size, KEY_WIDTH), size + KEY_HEIGHT * len(drawing.keys) + 8
    return _picture("A variant Sudoku", view, layers)


def draw_step(step: Details) -> str:
    argument = step.argument
    links = [link for chain in argument.chains for link in chain]
    touched = {place[:2] for place in [*step.placements, *step.eliminations]}
    layers = [
        *map(_shade_unit, argument.units),
        *(_shade(row, column, 1, 1, "#fff3b8") for row, column in sorted(touched)),
        _lines(STANDARD),
        _labels(),
        *map(_frame_unit, argument.units),
        *(_arrow(start, link[:3], link.holds) for start, link in arrows(argument)),
        *_marked("helper", step.helpers),
        *_marked("helper", [one for link in links if link.support for one in link.support.pattern]),
        *_marked("pattern", argument.pattern),
        *_marked("off", [link[:3] for link in links if not link.holds]),
        *_marked("on", [link[:3] for link in links if link.holds]),
        *_marked("assumed", [chain[0][:3] for chain in argument.chains]),
        *_marked("removed", step.eliminations),
        *_digits(board_before(step)),
        _pencil(step.eliminations, f'fill="{_INK}" font-weight="bold"'),
        *_marked("placed", step.placements),
        _pencil(step.placements, 'fill="#fff" font-weight="bold"'),
    ]
    view = -20, 9 * CELL + 22, 9 * CELL + 22
    return _picture(f"{title(argument.technique)}: {effect(step)}", view, layers)


def _picture(name: str, view: tuple[int, int, int], layers: list[str]) -> str:
    """view: where it starts, both ways; and its width and height."""
    start, width, height = view
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{start} {start} {width} {height}"'
        f' {size} role="img" {_CENTRED}><title>{name}</title>'
        f'<rect x="{start}" y="{start}" {size} fill="#fff"/>{"".join(layers)}</svg>'
    )


def _lines(geometry: Geometry, regions: Regions | None = None) -> str:
    length = CELL * geometry.side

    def path(rows: int, columns: int) -> str:
        across = [f"M0 {at}h{length}" for at in range(0, length + 1, CELL * rows)]
        down = [f"M{at} 0v{length}" for at in range(0, length + 1, CELL * columns)]
        return "".join(across + down)

    boxes = path(geometry.box_rows, geometry.box_columns)
    if regions is not None:
        boxes = "".join([outline(cells, geometry.side, 0) for cells in regions])
        boxes += path(geometry.side, geometry.side)
    return (
        f'<path d="{path(1, 1)}" stroke="#999"/>'
        f'<path d="{boxes}" stroke="{_INK}" stroke-width="3" stroke-linecap="square"/>'
    )


def _labels() -> str:
    texts = [
        f'<text x="{at}" y="-7">c{number}</text><text x="-11" y="{at + 4}">r{number}</text>'
        for number, at in enumerate(range(CELL // 2, 9 * CELL, CELL), 1)
    ]
    return f'<g font-size="12" fill="{_PENCIL}">{"".join(texts)}</g>'


def _digits(board: Board) -> Iterator[str]:
    """Clues are bold and upright, and filled cells light and slanted."""
    side, symbols = board.geometry.side, symbols_of(board.alphabet)
    clue, entry = f'fill="{_INK}" font-weight="bold"', f'fill="{_PEN}" font-style="italic"'
    for is_clue, style in (True, clue), (False, entry):
        texts = [
            f'<text x="{CELL * (cell % side) + CELL // 2}" y="{CELL * (cell // side) + 43}">'
            f"{symbols[digit - 1]}</text>"
            for cell, digit in enumerate(board.cells)
            if digit and bool(board.clues[cell]) == is_clue
        ]
        yield f'<g font-size="36" {style}>{"".join(texts)}</g>' * bool(texts)
    marks = [
        (cell // 9, cell % 9, digit)
        for cell, digit_set in enumerate(board.marks or ())
        if not board.cells[cell]
        for digit in digits_in(digit_set)
    ]
    yield _pencil(marks, f'fill="{_PENCIL}"')


def _centre(candidate: Candidate) -> tuple[int, int]:
    row, column, digit = candidate
    return CELL * column + 12 + 18 * ((digit - 1) % 3), CELL * row + 12 + 18 * ((digit - 1) // 3)


def _pencil(candidates: Iterable[Candidate], style: str) -> str:
    placed = [(*_centre(candidate), candidate[2]) for candidate in candidates]
    texts = [f'<text x="{x}" y="{y + 5}">{digit}</text>' for x, y, digit in placed]
    return f'<g font-size="14" {style}>{"".join(texts)}</g>' * bool(texts)


def _marked(kind: str, candidates: Iterable[Candidate]) -> Iterator[str]:
    for x, y in dict.fromkeys(map(_centre, candidates)):
        yield f'<g class="{kind}" transform="translate({x} {y})">{MARKS[kind][0]}</g>'


def _extent(unit: Unit) -> tuple[int, int, int, int]:
    """Its first row and column, and its numbers of rows and columns."""
    kind, number = unit
    if kind == "box":
        return number // 3 * 3, number % 3 * 3, 3, 3
    return (number, 0, 1, 9) if kind == "row" else (0, number, 9, 1)


def _shade(row: int, column: int, rows: int, columns: int, fill: str, more: str = "") -> str:
    place = f'x="{CELL * column}" y="{CELL * row}" width="{CELL * columns}" height="{CELL * rows}"'
    return f'<rect {place} fill="{fill}"{more}/>'


def _shade_unit(unit: Unit) -> str:
    return _shade(*_extent(unit), "#e8f0fc")


def _frame_unit(unit: Unit) -> str:
    return _shade(
        *_extent(unit), "none", f' stroke="{_PEN}" stroke-width="3" stroke-dasharray="9 5"'
    )


def _arrow(start: Candidate, end: Candidate, forces: bool) -> str:
    """Solid to what is forced, dashed to what is ruled out; bowed, to pass the marks between."""
    (x0, y0), (x1, y1) = _centre(start), _centre(end)
    length = hypot(x1 - x0, y1 - y0)
    bow = min(0.12 * length + 8, 26) / length
    bend = (x0 + x1) / 2 + bow * (y1 - y0), (y0 + y1) / 2 - bow * (x1 - x0)

    def toward_bend(x: int, y: int, forward: float, aside: float = 0) -> str:
        distance = hypot(bend[0] - x, bend[1] - y)
        dx, dy = (bend[0] - x) / distance, (bend[1] - y) / distance
        return f"{x + forward * dx - aside * dy:.0f} {y + forward * dy + aside * dx:.0f}"

    tip, dashes = toward_bend(x1, y1, RADIUS), "" if forces else ' stroke-dasharray="5 4"'
    barbs = " ".join(toward_bend(x1, y1, RADIUS + 8, side) for side in (-3.5, 3.5))
    return (
        f'<g class="link" opacity=".8"><path d="M{toward_bend(x0, y0, RADIUS)}Q{bend[0]:.0f}'
        f' {bend[1]:.0f} {tip}" fill="none" stroke="{_VIOLET}" stroke-width="1.6"{dashes}/>'
        f'<path d="M{tip} {barbs}z" fill="{_VIOLET}"/></g>'
    )

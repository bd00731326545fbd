"""A board or a step as SVG. Each kind of mark has its own shape, so that colour is only a help.

The pictures use no styles and no ids, so any number of them can stand in any page.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import hypot

from cydoku._io.steps.chains import arrows
from cydoku._io.steps.records import CLUE, FILLED, Candidate, Details, Unit, digits_in
from cydoku._io.steps.words import effect, title

CELL = 60
SIDE = 9 * CELL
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


def board_words(cells: bytes, clues: bytes, marks: Sequence[int] | None) -> list[int]:
    """Each cell as in a step's record."""
    return [
        FILLED | CLUE * bool(clue) | 1 << digit >> 1 if digit else marks[cell] if marks else 0
        for cell, (digit, clue) in enumerate(zip(cells, clues, strict=True))
    ]


def draw_board(board: Sequence[int]) -> str:
    return _picture("A Sudoku grid", 2, [_lines(), *_digits(board)])


def draw_step(step: Details) -> str:
    argument = step.argument
    links = [link for chain in argument.chains for link in chain]
    touched = {place[:2] for place in [*step.placements, *step.eliminations]}
    layers = [
        *map(_shade_unit, argument.units),
        *(_shade(row, column, 1, 1, "#fff3b8") for row, column in sorted(touched)),
        _lines(),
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
        *_digits(step.board),
        _pencil(step.eliminations, f'fill="{_INK}" font-weight="bold"'),
        *_marked("placed", step.placements),
        _pencil(step.placements, 'fill="#fff" font-weight="bold"'),
    ]
    return _picture(f"{title(argument.technique)}: {effect(step)}", 20, layers)


def _picture(name: str, margin: int, layers: list[str]) -> str:
    size = SIDE + margin + 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-margin} {-margin} {size} {size}"'
        f' width="{size}" height="{size}" role="img" {_CENTRED}><title>{name}</title>'
        f'<rect x="{-margin}" y="{-margin}" width="{size}" height="{size}" fill="#fff"/>'
        f"{''.join(layers)}</svg>"
    )


def _lines() -> str:
    def path(step: int) -> str:
        return "".join(f"M{at} 0v{SIDE}M0 {at}h{SIDE}" for at in range(0, SIDE + 1, step))

    return (
        f'<path d="{path(CELL)}" stroke="#999"/>'
        f'<path d="{path(3 * CELL)}" stroke="{_INK}" stroke-width="3" stroke-linecap="square"/>'
    )


def _labels() -> str:
    texts = [
        f'<text x="{at}" y="-7">c{number}</text><text x="-11" y="{at + 4}">r{number}</text>'
        for number, at in enumerate(range(CELL // 2, SIDE, CELL), 1)
    ]
    return f'<g font-size="12" fill="{_PENCIL}">{"".join(texts)}</g>'


def _digits(board: Sequence[int]) -> Iterator[str]:
    """Clues are bold and upright, and filled cells light and slanted."""
    clue, entry = f'fill="{_INK}" font-weight="bold"', f'fill="{_PEN}" font-style="italic"'
    for kind, style in (FILLED | CLUE, clue), (FILLED, entry):
        texts = [
            f'<text x="{CELL * (cell % 9) + CELL // 2}" y="{CELL * (cell // 9) + 43}">'
            f"{digits_in(word)[0]}</text>"
            for cell, word in enumerate(board)
            if word & (FILLED | CLUE) == kind
        ]
        yield f'<g font-size="36" {style}>{"".join(texts)}</g>' * bool(texts)
    marks = [
        (cell // 9, cell % 9, digit)
        for cell, word in enumerate(board)
        if not word & FILLED
        for digit in digits_in(word)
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

"""A step as SVG. Each kind of mark has its own shape, so that colour is only a help."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import hypot
from typing import TYPE_CHECKING

from cydoku._core.geometry import Candidate, Geometry
from cydoku._explain.chain_text import arrows
from cydoku._explain.common_names import name_of
from cydoku._explain.encoded_steps import DecodedStep, Unit
from cydoku._explain.phrases import effect
from cydoku._explain.premises import blockings_of, premises_of
from cydoku._pictures.boards import PEN, PENCIL, Board, Pencil, digit_layers, draw_layers, margin_of
from cydoku._pictures.elements import CELL, INK, line, outline, text, toward

if TYPE_CHECKING:
    from cydoku._explain.rule_steps import VariantReason

RADIUS = 8.5  # of the shape around a pencil mark

_GREEN, _AMBER, _RED, _VIOLET = "#11702f", "#a35a00", "#f0565b", "#5b2a9d"
_FRAME = f' stroke="{PEN}" stroke-width="3" stroke-dasharray="9 5"'
_SINGLES = ("full-house", "hidden-single", "naked-single")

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
        ("blocker", 'circle r="11"', "none", _AMBER, 1.2, "rules others out"),
        ("placed", 'circle r="9"', _GREEN, _GREEN, 2, "placed"),
    ]
}


def board_before(step: DecodedStep) -> Board:
    """Return the board as it is before a step."""
    board = step.board
    rules = step.variant.rules if step.variant else None
    return Board(board.cells, board.clues, board.marks, board.geometry, board.alphabet, rules)


def draw_step(step: DecodedStep) -> str:
    """Return the picture of a step, with its units shaded and its rows and columns numbered."""
    board, geometry = board_before(step), step.board.geometry
    touched = {place[:2] for place in [*step.placements, *step.eliminations]}
    shades, frames = _rules_marked(step.variant, geometry) if step.variant else _units_marked(step)
    under = [*shades, *(_shade(row, column, 1, 1, "#fff3b8") for row, column in sorted(touched))]
    is_single = step.argument.technique in _SINGLES and not step.variant
    over = [_labels(geometry.side, margin_of(board)), *frames]
    over += _single(step, board) if is_single else _argument(step, board)
    margin = 20 if geometry.side <= 9 else 26
    return draw_layers(f"{name_of(step)}: {effect(step)}", board, under, over, margin)


def _units_marked(step: DecodedStep) -> tuple[list[str], list[str]]:
    """Return the shades and the frames of a step's units."""
    extents = [_extent(unit, step.board.geometry) for unit in step.argument.units]
    shades = [_shade(*extent, "#e8f0fc") for extent in extents]
    return shades, [_shade(*extent, "none", _FRAME) for extent in extents]


def _rules_marked(reason: VariantReason, geometry: Geometry) -> tuple[list[str], list[str]]:
    """Return the shades and the frames of the houses and the rules in a variant's step."""
    side, shades, frames = geometry.side, [], []
    for finding in [reason.finding, *reason.consequences[-1:]]:
        shades += [_shade(*divmod(cell, side), 1, 1, "#e8f0fc") for cell in finding.area]
        shades += [_shade(*divmod(cell, side), 1, 1, "#d3e3fb") for cell in finding.cells]
        shades += [_shade(*divmod(cell, side), 1, 1, "#ffe9c4") for cell in finding.others]
        if framed := finding.area or finding.cells:
            frames.append(
                f'<path class="rule" d="{outline(framed, side, 0)}" fill="none"{_FRAME}/>'
            )
    return shades, frames


def _argument(step: DecodedStep, board: Board) -> list[str]:
    """Draw a pattern or some chains among the pencil marks."""
    argument, pencil = step.argument, Pencil(board)
    links = [link for chain in argument.chains for link in chain]
    supports = [one for link in links if link.support for one in link.support.pattern]
    return [
        *(
            _arrow(pencil.centre(start), pencil.centre(link[:3]), link.holds)
            for start, link in arrows(argument)
        ),
        *_marked(pencil, "helper", step.helpers),
        *_marked(pencil, "helper", supports),
        *_marked(pencil, "pattern", argument.pattern),
        *_marked(pencil, "off", [link[:3] for link in links if not link.holds]),
        *_marked(pencil, "on", [link[:3] for link in links if link.holds]),
        *_marked(pencil, "assumed", [chain[0][:3] for chain in argument.chains]),
        *_marked(pencil, "removed", step.eliminations),
        *digit_layers(board),
        pencil.digits(step.eliminations, f'fill="{INK}" font-weight="bold"'),
        *_marked(pencil, "placed", step.placements),
        pencil.digits(step.placements, 'fill="#fff" font-weight="bold"'),
    ]


def _single(step: DecodedStep, board: Board) -> Iterator[str]:
    """Draw a single without pencil marks, but for those that earlier steps have eliminated."""
    blockings, pencil, ((row, column, digit),) = blockings_of(step), Pencil(board), step.placements
    for blocker, blocked in blockings.items():
        start = blocker[1] + 0.5, blocker[0] + 0.5
        for end in [(place[1] + 0.5, place[0] + 0.5) for place in blocked]:
            yield line([toward(start, end, 0.43), end], "#e0a860", 2.5)
            if end != (column + 0.5, row + 0.5):
                yield line([end], _AMBER, 9)
        yield _large("blocker", blocker)
    eliminated = sorted({*premises_of(step)}.difference(*blockings.values()))
    yield from _marked(pencil, "removed", eliminated)
    yield from digit_layers(board._replace(marks=None))
    yield pencil.digits(eliminated, f'fill="{INK}"')
    if (row, column) in [one[:2] for one in eliminated]:
        yield from _marked(pencil, "placed", step.placements)
        yield pencil.digits(step.placements, 'fill="#fff" font-weight="bold"')
    else:
        yield _large("placed", (row, column, digit))
        yield text((column + 0.5, row + 0.5), pencil.symbols[digit - 1], 32, "#fff")


def _marked(pencil: Pencil, kind: str, candidates: Iterable[Candidate]) -> Iterator[str]:
    """Draw a mark round each of some pencil marks."""
    smaller = " scale(.8)" if pencil.across > 3 else ""
    for x, y in dict.fromkeys(map(pencil.centre, candidates)):
        yield f'<g class="{kind}" transform="translate({x} {y}){smaller}">{MARKS[kind][0]}</g>'


def _large(kind: str, place: Candidate) -> str:
    """Draw a mark round a whole cell's digit."""
    x, y = CELL * place[1] + CELL // 2, CELL * place[0] + CELL // 2
    return f'<g class="{kind}" transform="translate({x} {y}) scale(2.3)">{MARKS[kind][0]}</g>'


def _labels(side: int, beyond: int) -> str:
    """Number the rows and columns, beyond any clues that stand outside the board."""
    left, top = (-11 if side <= 9 else -14) - beyond, -7 - beyond
    texts = [
        f'<text x="{at}" y="{top}">c{number}</text><text x="{left}" y="{at + 4}">r{number}</text>'
        for number, at in enumerate(range(CELL // 2, side * CELL, CELL), 1)
    ]
    return f'<g font-size="12" fill="{PENCIL}">{"".join(texts)}</g>'


def _extent(unit: Unit, geometry: Geometry) -> tuple[int, int, int, int]:
    """Return a unit's first row and column, and its numbers of rows and columns."""
    cells = geometry.cells_of(*unit)
    (top, left), (bottom, right) = divmod(cells[0], geometry.side), divmod(cells[-1], geometry.side)
    return top, left, bottom - top + 1, right - left + 1


def _shade(row: int, column: int, rows: int, columns: int, fill: str, more: str = "") -> str:
    place = f'x="{CELL * column}" y="{CELL * row}" width="{CELL * columns}" height="{CELL * rows}"'
    return f'<rect {place} fill="{fill}"{more}/>'


def _arrow(start: tuple[int, int], end: tuple[int, int], forces: bool) -> str:
    """Draw a link: solid to what is forced, and dashed to what is ruled out.

    It is bowed, to pass the marks between its ends.
    """
    (x0, y0), (x1, y1) = start, end
    length = hypot(x1 - x0, y1 - y0)
    bow = min(0.12 * length + 8, 26) / length
    bend = (x0 + x1) / 2 + bow * (y1 - y0), (y0 + y1) / 2 - bow * (x1 - x0)

    def toward_bend(x: int, y: int, forward: float, aside: float = 0) -> str:
        return "{:.0f} {:.0f}".format(*toward((x, y), bend, forward, aside))

    tip, dashes = toward_bend(x1, y1, RADIUS), "" if forces else ' stroke-dasharray="5 4"'
    barbs = " ".join(toward_bend(x1, y1, RADIUS + 8, side) for side in (-3.5, 3.5))
    return (
        f'<g class="link" opacity=".8"><path d="M{toward_bend(x0, y0, RADIUS)}Q{bend[0]:.0f}'
        f' {bend[1]:.0f} {tip}" fill="none" stroke="{_VIOLET}" stroke-width="1.6"{dashes}/>'
        f'<path d="M{tip} {barbs}z" fill="{_VIOLET}"/></g>'
    )

"""A board as SVG.

The pictures use no styles and no ids, so any number of them can stand in any page.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from math import isqrt
from typing import Any, NamedTuple

from cydoku._core.alphabets import symbols_of
from cydoku._core.geometry import STANDARD, Candidate, Geometry, Regions, digits_in
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._pictures.drawings import KEY_HEIGHT, KEY_WIDTH, Drawing, draw_key
from cydoku._pictures.elements import CELL, DARK, INK, outline

PEN, PENCIL = "#1d4fb8", DARK
_CENTRED = 'font-family="Helvetica,Arial,sans-serif" text-anchor="middle"'


class Board(NamedTuple):
    """All that a picture of a board shows."""

    cells: bytes
    clues: bytes  # not 0 where the cell is one
    marks: Sequence[int] | None = None  # a digit set for each cell
    geometry: Geometry = STANDARD
    alphabet: int = 0
    rules: Any = None  # its `Rules`
    shows_rules: bool = True  # or else only a jigsaw's regions
    stated: Container[str] = ()  # lines of the key that stand elsewhere


def board_of(puzzles: Puzzles, index: int) -> Board:
    """Return a puzzle as a board."""
    (clues, marks), alphabet = puzzles.board(index), puzzles.style_of(index)[3]
    return Board(clues, clues, marks, puzzles.geometry, alphabet, puzzles.rules_of(index))


def board_of_value(puzzles: Puzzles, index: int, results: Results, is_solution: bool) -> Board:
    """Return a puzzle's value as a board. In any but a solution, all the digits are clues."""
    board, cells = board_of(puzzles, index), bytes(results.part(index, index + 1).values)
    return board._replace(cells=cells, clues=board.clues if is_solution else cells, marks=None)


def draw_board(board: Board) -> str:
    """Return the picture of a board, with its rules and their key."""
    name = "A variant Sudoku" if board.rules and board.shows_rules else "A Sudoku grid"
    return draw_layers(name, board, [], [*digit_layers(board)])


def draw_layers(name: str, board: Board, under: list[str], over: list[str], margin: int = 0) -> str:
    """Return a picture with a board's lines and rules between some layers, and any key below.

    margin: the room that the layers need to the left and above.
    """
    geometry, length = board.geometry, CELL * board.geometry.side
    regions = board.rules.regions if board.rules and board.rules.is_jigsaw else None
    if not (board.rules and board.shows_rules):
        size = length + max(margin, 2) + 2
        layers = [*under, grid_lines(geometry, regions), *over]
        return picture(name, (-max(margin, 2), size, size), layers)
    drawing = Drawing(board.rules.checked, geometry, board.alphabet)
    before, after = drawing.margin() + margin, drawing.margin()
    layers = [*under, *drawing.under, grid_lines(geometry, regions), *drawing.over, *over]
    keys = {words: name for words, name in drawing.keys.items() if words not in board.stated}
    layers.append(draw_key(keys, -before, length + after))
    size = before + length + after
    view = -before, size, size
    if keys:
        view = -before, max(size, KEY_WIDTH), size + KEY_HEIGHT * len(keys) + 8
    return picture(name, view, layers)


def margin_of(board: Board) -> int:
    """Return the room that a board's clues outside it need."""
    if not board.rules:
        return 0
    return Drawing(board.rules.checked, board.geometry, board.alphabet).margin() - 4


def keys_of(board: Board) -> dict[str, str]:
    """Return the lines of a board's key, each with the name of its rule."""
    return Drawing(board.rules.checked, board.geometry, board.alphabet).keys if board.rules else {}


def picture(name: str, view: tuple[int, int, int], layers: list[str]) -> str:
    """Wrap some layers as SVG.

    view: where the picture starts, both across and down; and its width and height.
    """
    start, width, height = view
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{start} {start} {width} {height}"'
        f' {size} role="img" {_CENTRED}><title>{name}</title>'
        f'<rect x="{start}" y="{start}" {size} fill="#fff"/>{"".join(layers)}</svg>'
    )


def grid_lines(geometry: Geometry, regions: Regions | None = None) -> str:
    """Draw the thin lines between the cells, and the thick ones round the boxes or regions."""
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
        f'<path d="{boxes}" stroke="{INK}" stroke-width="3" stroke-linecap="square"/>'
    )


def digit_layers(board: Board) -> Iterator[str]:
    """Draw the clues bold and upright, filled cells light and slanted, and pencil marks small."""
    side, symbols = board.geometry.side, symbols_of(board.alphabet)
    clue, entry = f'fill="{INK}" font-weight="bold"', f'fill="{PEN}" font-style="italic"'
    for is_clue, style in (True, clue), (False, entry):
        texts = [
            f'<text x="{CELL * (cell % side) + CELL // 2}" y="{CELL * (cell // side) + 43}">'
            f"{symbols[digit - 1]}</text>"
            for cell, digit in enumerate(board.cells)
            if digit and bool(board.clues[cell]) == is_clue
        ]
        if texts:
            yield f'<g font-size="36" {style}>{"".join(texts)}</g>'
    marks = [
        (*divmod(cell, side), digit)
        for cell, digit_set in enumerate(board.marks or ())
        if not board.cells[cell]
        for digit in digits_in(digit_set)
    ]
    yield Pencil(board).digits(marks, f'fill="{PENCIL}"')


class Pencil:
    """Draws pencil marks, of which each digit has its own place in a cell."""

    def __init__(self, board: Board) -> None:
        self.symbols = symbols_of(board.alphabet)
        self.across = isqrt(board.geometry.side - 1) + 1
        self._step, self._size = {2: (26, 14), 3: (18, 14), 4: (14, 12)}.get(self.across, (11, 10))

    def centre(self, candidate: Candidate) -> tuple[int, int]:
        row, column, digit = candidate
        down, right = divmod(digit - 1, self.across)
        first = (CELL - self._step * (self.across - 1)) // 2
        return CELL * column + first + self._step * right, CELL * row + first + self._step * down

    def digits(self, candidates: Iterable[Candidate], style: str) -> str:
        placed = [(*self.centre(one), self.symbols[one[2] - 1]) for one in candidates]
        texts = [
            f'<text x="{x}" y="{y + self._size // 2 - 2}">{symbol}</text>'
            for x, y, symbol in placed
        ]
        return f'<g font-size="{self._size}" {style}>{"".join(texts)}</g>' if texts else ""

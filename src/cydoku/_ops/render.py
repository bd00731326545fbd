"""`render`: the command line's output, from Python."""

from __future__ import annotations

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.kinds import Grid
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS, Status
from cydoku._io.formats import FORMATS, colour, writer_for
from cydoku._io.steps.step import Step
from cydoku._io.symbols import as_strings
from cydoku._io.values import read_value
from cydoku._ops._calls import read_sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from cydoku._core.puzzles import Puzzles
    from cydoku._types import Format, Puzzle

_FORMATS = (*FORMATS[1:], "svg")


def render(
    grid: Puzzle | Step | Sequence[Step] | None,
    format: Format = "pretty",
    *,
    puzzle: Puzzle | None = None,
    status: Status = Status.SOLVED,
    line: int = 1,
    color: bool = False,
) -> str:
    """A grid as `cydoku solve --format` prints it, without the last newline or a CSV header.

    grid: a puzzle or a solution; None for no solution, which shows the `status`. For "svg" and
        "html" it may also be pencil marks or a `Step`, and for "html" a list of steps.
    format: "line", "grid", "spaced", "pretty", "csv", "jsonl", "svg" or "html" (a whole page).
    puzzle: whose clues a picture tells from the filled cells; by default, the grid.
    status, line: with `puzzle`, the other fields of "csv" and "jsonl".
    color: tell the clues apart in "pretty" too, with ANSI codes.

    Raises InvalidPuzzle if `grid` is malformed. Clues that clash are shown as they are.
    """
    if format not in _FORMATS:
        raise ValueError(f"format must be one of {', '.join(_FORMATS)}, not {format!r}")
    if isinstance(grid, Step):
        return _draw_steps([grid], format)
    if isinstance(grid, (list, tuple)) and grid and all(isinstance(one, Step) for one in grid):
        return _draw_steps(grid, format)
    read = read_value if grid is None else read_sound
    shown, given = read(grid), read(grid if puzzle is None else puzzle, line)
    if format in ("svg", "html"):
        return _draw_grid(None if grid is None else shown, given, format, status)
    symbols = "" if grid is None else as_strings(shown)[0]
    if len(symbols) > shown.geometry.area:
        raise InvalidPuzzle('a pencil-mark grid cannot be drawn as text; use "svg" or "html"')
    kind, valued = Grid("0" if "0" in symbols else "."), 0 if grid is None else 1 << status
    results = Results(kind, bytearray(bytes(shown)), bytearray([Status(status)]), valued)
    text = writer_for(format, "solution", kind).write(given, results).decode()
    return (colour(text, bytes(given)) if color and format == "pretty" else text)[:-1]


def _draw_steps(steps: Sequence[Step], format: str) -> str:
    from cydoku._io.pictures.pages import as_page, walk_through

    if format == "html":
        return as_page(walk_through([step._details for step in steps], "Sudoku", "step"))
    if format != "svg" or len(steps) > 1:
        raise ValueError('a step can be drawn as "svg" or "html", and several as "html"')
    return steps[0]._repr_svg_()


def _draw_grid(shown: Puzzles | None, given: Puzzles, format: str, status: Status) -> str:
    from cydoku._io.pictures.pages import as_page, figure
    from cydoku._io.pictures.svg import board_words, draw_board

    if shown is None:
        if format == "svg":
            raise InvalidPuzzle("there is no grid to draw")
        return as_page(figure(None, STATUS_WORDS[status]))
    cells, marks = shown.board(0)
    board = board_words(cells, given.board(0)[0], marks)
    return draw_board(board) if format == "svg" else as_page(figure(board, ""))

"""`render`, which gives the command line's output to Python."""

from __future__ import annotations

from collections.abc import Sequence

from cydoku._containers.convert import read_value
from cydoku._core.errors import InvalidPuzzle, require_choice
from cydoku._core.kinds import Grid
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS, Status
from cydoku._core.types import Box, Format, Puzzle, Rules, Symbols
from cydoku._explain.step import Step
from cydoku._files.format_table import FORMATS, OUTPUT_FORMATS
from cydoku._format.frames import colour
from cydoku._format.output_templates import writer_for
from cydoku._parse.board_spec import BoardSpec, spec_like, spec_of
from cydoku._solve.calls import failure, read_well_formed, read_within
from cydoku._solve.jobs import Solve

_FORMATS = tuple(name for name in OUTPUT_FORMATS if name != "auto")


def render(
    grid: Puzzle | Step | Sequence[Step] | None,
    format: Format = "pretty",
    *,
    puzzle: Puzzle | None = None,
    status: Status = Status.SOLVED,
    line: int = 1,
    color: bool = False,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> str:
    """Return a grid as `cydoku solve --format` prints it, or a picture of a grid or of steps.

    Args:
        grid: A puzzle or a solution; None for no solution, which shows the `status`. For "svg" and
            "html" it may also be pencil marks or a `Step`, and for "html" a list of steps.
        format: "line", "grid", "spaced", "pretty", "csv", "tsv", "jsonl", "svg" or "html" (a page).
            Or "fpuzzles" for that program's JSON, and "link" for an address that opens it in
            SudokuPad: with the rules in words, a record's "title" and "author", and the solution if
            there is just one.
        puzzle: Whose rules a picture draws, and whose clues it tells from the filled cells; by
            default, the grid.
        status: A field of the tables.
        line: Another field of the tables.
        color: Tell the clues apart in "pretty" too, with ANSI codes.
        timeout: In seconds, to find the solution for "fpuzzles" and "link".
        box, symbols, rules: As for `solve`.

    Returns:
        The text, without a last newline or a CSV header.

    Raises:
        InvalidPuzzle: The grid is malformed. Clues that clash are shown as they are.
        TimedOut: Time ran out.
        ValueError: There is no such format, or it cannot show this.

    Example:
        >>> print(cydoku.render("34..2...1..2...3"))
        ┌─────┬─────┐
        │ 3 4 │ . . │
        │ 2 . │ . . │
        ├─────┼─────┤
        │ 1 . │ . 2 │
        │ . . │ . 3 │
        └─────┴─────┘
    """
    require_choice("format", format, _FORMATS)
    if isinstance(grid, Step):
        return _draw_steps([grid], format)
    if isinstance(grid, (list, tuple)) and grid and all(isinstance(one, Step) for one in grid):
        return _draw_steps(grid, format)
    read = read_value if grid is None else read_well_formed
    spec = spec_of(box, symbols, rules)
    if FORMATS[format].is_for_puzzles:
        return _export(grid if puzzle is None else puzzle, spec, format, timeout)
    given = read(grid if puzzle is None else puzzle, spec)
    given.renumber(line)
    shown = given if puzzle is None else read(grid, spec_like(given, spec))
    if format in ("svg", "html"):
        return _draw_grid(None if grid is None else shown, given, format, status)
    if grid is not None and shown.board(0)[1]:
        raise InvalidPuzzle('a pencil-mark grid cannot be drawn as text; use "svg" or "html"')
    is_puzzle = format in ("line", "pretty") and puzzle is None
    kind = Grid(shown.style_of(0)[2], shown.geometry.area, is_puzzle)
    value_statuses = 0 if grid is None else 1 << status
    results = Results(kind, bytearray(bytes(shown)), bytearray([Status(status)]), value_statuses)
    text = str(writer_for(format, "solution", kind).write(given, results), "utf-8")
    return (colour(text, bytes(given)) if color and format == "pretty" else text)[:-1]


def _export(puzzle: object, spec: BoardSpec, format: str, timeout: float | None) -> str:
    from cydoku._files.formats.fpuzzles_output import export

    puzzles, timeout = read_within(timeout, puzzle, spec._replace(keeps_credits=True))
    solved = Solve("unique", "auto").run(puzzles, 1, timeout)
    if solved.status[0] == Status.TIMED_OUT:
        raise failure(Status.TIMED_OUT, puzzles)
    return export(puzzles, bytes(solved.values) if solved.present[0] else b"", format, {})


def _draw_steps(steps: Sequence[Step], format: str) -> str:
    from cydoku._explain.step_page import walkthrough
    from cydoku._pictures.pages import as_page

    if format == "html":
        return as_page(walkthrough([step._for_words for step in steps], "Sudoku", "step"))
    if format != "svg" or len(steps) > 1:
        raise ValueError('a step can be drawn as "svg" or "html", and several as "html"')
    return steps[0]._repr_svg_()


def _draw_grid(shown: Puzzles | None, given: Puzzles, format: str, status: Status) -> str:
    from cydoku._pictures.boards import board_of, draw_board
    from cydoku._pictures.pages import as_page, figure

    if shown is None:
        if format == "svg":
            raise InvalidPuzzle("there is no grid to draw")
        return as_page(figure(None, STATUS_WORDS[status]))
    cells, marks = shown.board(0)
    board = board_of(given, 0)._replace(cells=cells, marks=marks)
    return draw_board(board) if format == "svg" else as_page(figure(board, ""))

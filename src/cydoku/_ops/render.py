"""`render`: the command line's output, from Python."""

from __future__ import annotations

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.kinds import Grid
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._io.formats import FORMATS, colour, writer_for
from cydoku._io.symbols import as_strings
from cydoku._io.values import read_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._types import Format, Puzzle


def render(
    grid: Puzzle | None,
    format: Format = "pretty",
    *,
    puzzle: Puzzle | None = None,
    status: Status = Status.SOLVED,
    line: int = 1,
    color: bool = False,
) -> str:
    """A grid as `cydoku solve --format` prints it, without the last newline or a CSV header.

    grid: a puzzle or a solution; None for no solution, which shows the `status`.
    format: "line", "grid", "spaced", "pretty", "csv" or "jsonl".
    puzzle, status, line: the other fields of "csv" and "jsonl"; `puzzle` defaults to the grid.
    color: in "pretty", tell the clues of `puzzle` from the filled cells, with ANSI codes.

    Raises InvalidPuzzle if `grid` is malformed. Clues that clash are shown as they are.
    """
    if format not in FORMATS[1:]:
        raise ValueError(f"format must be one of {', '.join(FORMATS[1:])}, not {format!r}")
    shown, given = read_value(grid), read_value(grid if puzzle is None else puzzle, line)
    symbols = "" if grid is None else as_strings(shown)[0]
    if grid is not None and (problem := shown.problem(0) or given.problem(0)):
        raise InvalidPuzzle(problem)
    if len(symbols) > shown.geometry.area:
        raise InvalidPuzzle("a pencil-mark grid cannot be drawn")
    kind, valued = Grid("0" if "0" in symbols else "."), 0 if grid is None else 1 << status
    results = Results(kind, bytearray(bytes(shown)), bytearray([Status(status)]), valued)
    text = writer_for(format, "solution", kind).write(given, results).decode()
    return (colour(text, bytes(given)) if color and format == "pretty" else text)[:-1]

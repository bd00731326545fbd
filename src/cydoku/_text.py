"""`read` and `render`: the command line's input and output, from Python."""

from __future__ import annotations

import os

from cydoku._formats.chunk import Chunk
from cydoku._formats.layouts import FORMATS, Values, colour, writer_for
from cydoku._formats.reader import Reader
from cydoku._formats.source import Source
from cydoku._formats.symbols import CELLS, Entry, Unreadable
from cydoku._formats.values import read_value, spell
from cydoku._outcomes import InvalidPuzzle, Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Any

    from cydoku._types import Format, Puzzle

_CHUNK_SIZE = 4096


def read(
    source: str | os.PathLike[str] | IO[Any], *, column: str | int | None = None
) -> Iterator[str]:
    """The puzzles of a path or an open file, lazily, as strings of 81 cells (pencil marks: 729).

    A damaged puzzle keeps its place as a string that says "FILE:LINE: cause". Given that,
    `solve` raises InvalidPuzzle with the same words, and a batch has Status.INVALID.

    column: the puzzle's column, by name or by number from 1.

    Iterating raises OSError, or InvalidPuzzle if the file is binary, cut off, has a line over
    1 MB or no puzzles at all; the puzzles before the fault come first.
    """
    if isinstance(column, int) and column < 1:
        raise ValueError(f"columns count from 1, not {column}")
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb", buffering=0) as file:
            yield from read(file, column=column)
        return
    reader = Reader(str(getattr(source, "name", "<file>")), Source(source), _CHUNK_SIZE, column)
    for chunk in reader:
        for index in range(chunk.size):
            yield _text_of(chunk, index)
    if reader.warning:
        import warnings

        warnings.warn(reader.warning.replace(" warning:", ""), stacklevel=2)


def _text_of(chunk: Chunk, index: int) -> str:
    line, _, blank = chunk.origin(index)
    if index in chunk.problems:
        return Unreadable(f"{chunk.name}:{line}: {chunk.problems[index]}")
    if marks := chunk.marks(index):
        forbidden = memoryview(marks).cast("H")
        return "".join("." if cell >> d & 1 else str(d + 1) for cell in forbidden for d in range(9))
    return spell(chunk.cells[CELLS * index : CELLS * (index + 1)], blank)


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

    grid: a puzzle or a solution; None for no answer, which shows the `status`.
    format: "line", "grid", "spaced", "pretty", "csv" or "jsonl".
    puzzle, status, line: the other fields of "csv" and "jsonl"; `puzzle` defaults to the grid.
    color: in "pretty", tell the clues of `puzzle` from the filled cells, with ANSI codes.

    Raises InvalidPuzzle if `grid` is malformed. Clues that clash are shown as they are.
    """
    if format not in FORMATS[1:]:
        raise ValueError(f"format must be one of {', '.join(FORMATS[1:])}, not {format!r}")
    shown = Entry(line) if grid is None else read_value(grid)
    given = shown if puzzle is None else read_value(puzzle)
    if grid is not None and (problem := shown.problem or given.problem):
        raise InvalidPuzzle(problem)
    if shown.forbidden:
        raise InvalidPuzzle("a pencil-mark grid cannot be drawn")
    given.line = line
    chunk = Chunk("", 1)
    chunk.append(given)
    writer = writer_for(format, Values("solution", blank=shown.blank))
    answered = 0 if grid is None else 1 << status
    text = writer.write(chunk, 0, shown.cells, bytes([Status(status)]), answered).decode()
    return (colour(text, given.cells) if color and format == "pretty" else text)[:-1]

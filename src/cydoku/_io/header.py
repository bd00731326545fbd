"""Which column of a table holds the puzzle, and which its answer."""

from __future__ import annotations

from cydoku._core.errors import Unreadable, UnreadableInput
from cydoku._io.characters import plain
from cydoku._io.names import ANSWER_WORDS, PUZZLE_NAMES, names_answer
from cydoku._io.text import read_field

CELLS = 81
_SHORTEST_GRID = 30  # characters of a field that is worth reading as one
_NO_DIGITS = dict.fromkeys(range(ord("0"), ord("9") + 1))


class Columns:
    """Counted from 0. A puzzle takes `span` of them: 1, or one for each cell."""

    def __init__(self, names: list[str], puzzle: int, answer: int = -1, span: int = 1) -> None:
        self.names = names
        self.puzzle = puzzle
        self.answer = answer
        self.span = span


def bare(name: str) -> str:
    return plain(name).strip(" \t\"'=`*#")


def named_columns(
    names: list[str], rows: list[list[str]], column: str | int | None
) -> Columns | None:
    """What a header says; None if it names no puzzle. `rows` are the first few under it."""
    lower = [bare(name).lower() for name in names]
    if isinstance(column, int):
        return None
    for wanted in [column.lower()] if column else PUZZLE_NAMES:
        if wanted in lower and not any(map(_grid_in, names)):
            return _with_answer(names, rows, lower.index(wanted))
    starts = [] if column else _numbered_runs(lower)
    starts.sort(key=lambda start: names_answer(lower[start]))
    return Columns(names, starts[0], [*starts, -1][1], CELLS) if starts else None


def found_columns(
    names: list[str], rows: list[list[str]], column: str | int | None
) -> Columns | None:
    """What the first rows show: the first open grid that no heading calls an answer."""
    grids = _grid_columns(names, rows)
    if column is not None:
        return (
            _with_answer(names, rows, column - 1)
            if isinstance(column, int) and column - 1 in grids
            else None
        )
    puzzles = [index for index in grids if not names_answer(bare(names[index]))]
    if grids and not puzzles:
        name = bare(names[min(grids)])
        raise UnreadableInput(f"only the column {name!r} has grids; to read it, give it by name")
    if not puzzles:
        return None
    return _with_answer(names, rows, min(puzzles, key=lambda index: (not grids[index], index)))


def _grid_in(field: str) -> str | None:
    symbols = read_field(field) if len(field) >= _SHORTEST_GRID else None
    return None if isinstance(symbols, Unreadable) else symbols


def _grid_columns(names: list[str], rows: list[list[str]]) -> dict[int, bool]:
    """For each column that has a sound grid: has it an open one?"""
    columns: dict[int, bool] = {}
    for row in rows:
        for index, field in enumerate(row if len(row) == len(names) else []):
            if symbols := _grid_in(field):
                columns[index] = columns.get(index) or "." in symbols or "0" in symbols
    return columns


def _with_answer(names: list[str], rows: list[list[str]], puzzle: int) -> Columns:
    grids = _grid_columns(names, rows)

    def rank(index: int) -> tuple[bool, bool, bool]:
        name = bare(names[index])
        is_exact = name.lower().removesuffix("s") in ANSWER_WORDS[:2]
        return is_exact, names_answer(name) and index in grids, index in grids

    others = [*range(puzzle + 1, len(names)), *range(puzzle)]
    answer = max(others, key=rank, default=-1)
    return Columns(names, puzzle, answer if others and any(rank(answer)) else -1)


def _numbered_runs(names: list[str]) -> list[int]:
    """Where 81 headings start that differ only in their numbers, as c1 to c81, or r1c1 to r9c9."""
    stems = [name.translate(_NO_DIGITS) for name in names] if len(names) >= CELLS else []
    starts: list[int] = []
    for start in range(len(stems) - CELLS + 1):
        if (
            (not starts or start >= starts[-1] + CELLS)
            and stems[start] == stems[start + CELLS - 1] != names[start]
            and len(set(stems[start : start + CELLS])) == 1
            and len(set(names[start : start + CELLS])) == CELLS
        ):
            starts.append(start)
    return starts

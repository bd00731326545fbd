"""Which column of a table holds the puzzle, and which its answer."""

from __future__ import annotations

from cydoku._core.errors import NoPuzzles, Unreadable, UnreadableInput
from cydoku._io.characters import plain
from cydoku._io.names import ANSWER_WORDS, PUZZLE_NAMES, names_answer
from cydoku._io.request import Request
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


def named_columns(names: list[str], rows: list[list[str]], request: Request) -> Columns | None:
    """What a header says; None if it names no puzzle. `rows` are the first few under it."""
    lower, column = [bare(name).lower() for name in names], request.column
    if isinstance(column, int):
        return None
    for wanted in [column.lower()] if column else PUZZLE_NAMES:
        if wanted in lower and not any(_grid_in(name, request) for name in names):
            return _with_answer(names, rows, lower.index(wanted), request)
    starts = [] if column else _numbered_runs(lower)
    starts.sort(key=lambda start: names_answer(lower[start]))
    if starts and request.answer_column is not None:
        return Columns(names, starts[0], _index_of(request.answer_column, names), CELLS)
    return Columns(names, starts[0], [*starts, -1][1], CELLS) if starts else None


def found_columns(names: list[str], rows: list[list[str]], request: Request) -> Columns | None:
    """What the first rows show: the first open grid that no heading calls an answer."""
    grids, column = _grid_columns(names, rows, request), request.column
    if column is not None:
        is_there = isinstance(column, int) and column - 1 in grids
        return _with_answer(names, rows, int(column) - 1, request) if is_there else None
    if request.only_answers:
        named = [index for index, name in enumerate(names) if names_answer(bare(name))]
        puzzles = [*grids] or named
    else:
        puzzles = [index for index in grids if not names_answer(bare(names[index]))]
    if grids and not puzzles:
        name = bare(names[min(grids)])
        raise NoPuzzles(f"only the column {name!r} has grids; to read it, give it by name")
    if not puzzles:
        return None
    puzzle = min(puzzles, key=lambda index: (not grids.get(index), index))
    return _with_answer(names, rows, puzzle, request)


def no_such_column(column: str | int | None, names: list[str]) -> UnreadableInput:
    listed = [repr(bare(name)) for name in names if bare(name)]
    known = ", ".join(listed[:30]) + ", ..." * (len(listed) > 30)
    what = " with puzzles" * (isinstance(column, int) and column <= len(names))
    return NoPuzzles(
        f"there is no column {column!r}{what}{f'; the columns are {known}' * bool(known)}"
    )


def _index_of(column: str | int, names: list[str]) -> int:
    lower = [bare(name).lower() for name in names]
    if isinstance(column, int) and column <= len(names):
        return column - 1
    if isinstance(column, str) and column.lower() in lower:
        return lower.index(column.lower())
    raise no_such_column(column, names)


def _grid_in(field: str, request: Request) -> str | None:
    """Its symbols, with "." or "0" for the blanks alone."""
    if (form := request.form).geometry and not form.is_standard:
        from cydoku._io.sizes.values import read_grid

        grid = read_grid(field, form, True)[0] if len(field) >= form.geometry.area else ""
        return None if isinstance(grid, str) else "".join(".1"[cell > 0] for cell in grid[0])
    symbols = read_field(field) if len(field) >= _SHORTEST_GRID else None
    return None if isinstance(symbols, Unreadable) else symbols


def _grid_columns(names: list[str], rows: list[list[str]], request: Request) -> dict[int, bool]:
    """For each column that has a sound grid: has it an open one?"""
    columns: dict[int, bool] = {}
    for row in rows:
        for index, field in enumerate(row if len(row) == len(names) else []):
            if symbols := _grid_in(field, request):
                columns[index] = columns.get(index) or "." in symbols or "0" in symbols
    return columns


def _with_answer(names: list[str], rows: list[list[str]], puzzle: int, request: Request) -> Columns:
    if request.answer_column is not None:
        answer = _index_of(request.answer_column, names)
        return Columns(names, answer if request.only_answers else puzzle, answer)
    grids = _grid_columns(names, rows, request)

    def rank(index: int) -> tuple[bool, bool, bool]:
        name = bare(names[index])
        is_exact = name.lower().removesuffix("s") in ANSWER_WORDS[:2]
        return is_exact, names_answer(name) and index in grids, index in grids

    if request.only_answers and names_answer(bare(names[puzzle])):
        return Columns(names, puzzle)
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

"""One method for all records to choose which field is the puzzle, and which the answer."""

from collections.abc import Sequence

from cydoku._core.errors import NoPuzzles, ReadingFault
from cydoku._files.field_names import names_answer, names_puzzle, names_reply
from cydoku._files.fields import grids_of, is_for_rules
from cydoku._files.request import ReadRequest
from cydoku._files.rule_fields import Fields, Path, name_of
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.grids import ParsedGrid

GridsByField = dict[Path, list[ParsedGrid]]


class Choice:
    """The fields of the puzzle and of any answer, and the options that would choose them."""

    def __init__(self, puzzle: Path, answer: Path | None, options: dict[str, str]) -> None:
        self.puzzle, self.answer, self.options = puzzle, answer, options


def choose(samples: Sequence[Fields], request: ReadRequest, spec: BoardSpec) -> Choice | None:
    """Choose the fields by some records, or return None if they have no puzzle.

    Raises ReadingFault if the user must say which field is meant.
    """
    paths = [*dict.fromkeys(path for fields in samples for path in fields)]
    held = {
        path: [grid for fields in samples for grid in grids_of(fields.get(path), spec)]
        for path in paths
        if not is_for_rules(path)
    }
    puzzle = _choose_puzzle(held) if request.column is None else _find(request.column, paths)
    answer = None
    if request.answer_column is not None:
        answer = _find(request.answer_column, paths)
    elif request.with_answers or spec.is_answer:
        answer = _choose_answer(_without_puzzle(held, puzzle, spec), samples)
    if spec.is_answer:
        only = puzzle if answer is None else answer
        options = _as_option("--answer-column", only, paths)
        return None if only is None else Choice(only, None, options)
    if puzzle is not None:
        options = _as_option("--column", puzzle, paths)
        return Choice(puzzle, answer, options | _as_option("--answer-column", answer, paths))
    if answers := [path for path in held if held[path]]:
        name = name_of(answers[0])
        raise NoPuzzles(f"no puzzles found, only answers; to work on those, give --column {name}")
    return None


def is_named_puzzle(path: Path) -> bool:
    """Say whether a field, or a group that it is in, is called "puzzle" or the like."""
    return any(names_puzzle(str(key)) for key in path)


def _choose_puzzle(held: GridsByField) -> Path | None:
    """Prefer a field that is named for puzzles, and then one with open grids.

    Of `id,board,solution`, that is `board`. Of `quiz,board`, it is `quiz`, even if that is damaged.
    """

    def merit(path: Path) -> tuple[bool, ...]:
        grids, is_answer = held[path], names_answer(name_of(path))
        has_open = any(grid.is_open for grid in grids)
        return (
            is_named_puzzle(path) and bool(grids),
            has_open and not is_answer,
            has_open,  # An open grid is never taken for an answer.
            is_named_puzzle(path),
            any(grid.problem for grid in grids) and not is_answer,
            bool(grids) and not is_answer,
        )

    def size(path: Path) -> int:  # An id can look like a small board.
        return max([len(grid.cells) for grid in held[path]], default=0)

    best = max(held, key=lambda path: (merit(path), size(path)), default=None)
    return best if best is not None and any(merit(best)) else None


def _without_puzzle(held: GridsByField, puzzle: Path | None, spec: BoardSpec) -> GridsByField:
    """Return the fields that may be the answer.

    In a file of answers, a field of full grids is no puzzle unless it is called one.
    """
    may_be_answer = spec.is_answer and puzzle is not None and not is_named_puzzle(puzzle)
    if may_be_answer and all(grid.is_full for grid in held[puzzle or ()]):
        return held
    return {path: grids for path, grids in held.items() if path != puzzle}


def _choose_answer(held: GridsByField, samples: Sequence[Fields]) -> Path | None:
    """Choose the one field with full grids, or with prose under a name such as `response`."""

    def could_be(path: Path) -> bool:
        if any(grid.is_full for grid in held[path]):
            return True
        is_named = names_answer(name_of(path)) or any(names_reply(str(key)) for key in path)
        has_prose = any(" " in str(fields.get(path)) for fields in samples)
        return is_named and (bool(held[path]) or has_prose)

    found = [*filter(could_be, held)] or [path for path in held if names_answer(name_of(path))][:1]
    # The items of one list, such as all of a puzzle's solutions, are one field.
    if len({tuple(key for key in path if isinstance(key, str)) or path for path in found}) > 1:
        names = " or ".join(repr(name_of(path)) for path in found[:5])
        raise ReadingFault(f"the answer could be {names}; say which with --answer-column")
    return found[0] if found else None


def _columns_of(paths: list[Path]) -> list[Path]:
    return [*dict.fromkeys(path[:1] for path in paths)]


def _find(column: str | int, paths: list[Path]) -> Path:
    """Find the field that the user has given by number, or by its whole name or either end."""
    if isinstance(column, int):
        wanted = _columns_of(paths)[column - 1 : column]
        found = [path for path in paths if path[:1] in wanted]
    else:
        found = [path for path in paths if name_of(path) == column]
        for part in slice(None), slice(-1, None), slice(0, 1):
            found += [
                path for path in paths if name_of(path[part]).strip().lower() == column.lower()
            ]
    if not found:
        names = ", ".join(repr(name_of(path)) for path in paths[:30])
        raise NoPuzzles(f"there is no column {column!r}; the columns are {names}")
    return found[0]


def _as_option(option: str, path: Path | None, paths: list[Path]) -> dict[str, str]:
    """Return the option that names a field; by its number, if its name would be taken for one."""
    if not path:
        return {}
    name = name_of(path)
    is_usable = name.strip() and not name.isdecimal()
    return {option: name if is_usable else str(_columns_of(paths).index(path[:1]) + 1)}

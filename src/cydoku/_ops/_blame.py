"""What is to blame if a board gets no answer: a player's notes or digits, or its rules."""

from __future__ import annotations

from array import array

from cydoku._core.errors import FAILURES
from cydoku._core.geometry import STANDARD
from cydoku._core.puzzles import Puzzles, view
from cydoku._core.status import Status
from cydoku._ops.jobs import Solve

_SECONDS = 0.25  # for each of the two searches; pencil marks without clues can take far longer
_MOST_NAMED = 3
_ADVICE = "a cell's notes must be complete, or left out"
_NO_SOLUTION = FAILURES[Status.NO_SOLUTION][1]


def why_refused(puzzle: Puzzles) -> str:
    """For one that has rules, and whose clues do not clash."""
    doubt = puzzle.rules_of(0).doubt
    if doubt and not Solve("any", "auto").run(puzzle, 1, _SECONDS).present[0]:
        lead = "one solution that it has stored" if doubt.solution else "exactly one solution"
        return (
            f"the file probably has rules only in its {doubt.signs}:"
            f" those that can be read do not give {'the ' * bool(doubt.solution)}{lead}"
        )
    return (
        "this is a variant, with rules; canonical, dedupe, shuffle, rate, difficulty, explain, hint"
        " and the classic engine are for plain Sudoku only"
    )


def why_unsolvable(board: Puzzles) -> str:
    """For one board, which is a 9x9 since only those have notes and steps."""
    cells, notes = board.board(0)
    if notes is None:
        return _blame_a_digit(cells)
    digits = Solve("unique", "auto").run(view(cells), 1, _SECONDS)
    if digits.status[0] == Status.UNIQUE:
        lacking = [
            cell for cell, digit in enumerate(digits.values) if not notes[cell] >> digit - 1 & 1
        ]
    elif digits.status[0] in (Status.NO_SOLUTION, Status.INVALID):
        return _blame_a_digit(cells)
    else:
        lacking = _only_obstacle(cells, [cell for cell in range(81) if not cells[cell]], notes)
    if not lacking:
        return f"{_NO_SOLUTION} with these notes; {_ADVICE}"
    named = " and ".join(map(STANDARD.name_cell, lacking[:_MOST_NAMED]))
    more = f" and {len(lacking) - _MOST_NAMED} more cells" * (len(lacking) > _MOST_NAMED)
    return f"{_NO_SOLUTION}, since the notes in {named}{more} lack the right digit; {_ADVICE}"


def _blame_a_digit(cells: bytes) -> str:
    for cell in _only_obstacle(cells, [cell for cell in range(81) if cells[cell]]):
        return (
            f"{_NO_SOLUTION}, but has one without the {cells[cell]} in {STANDARD.name_cell(cell)}"
        )
    return _NO_SOLUTION


def _only_obstacle(cells: bytes, suspects: list[int], notes: list[int] | None = None) -> list[int]:
    """The suspect whose clearing leaves exactly one solution, if there is just one such."""
    boards = bytearray(cells * len(suspects))
    forbidden = array("H", [0x1FF & ~digits for digits in notes or [0x1FF] * 81]) * len(suspects)
    for number, cell in enumerate(suspects):
        boards[81 * number + cell] = forbidden[81 * number + cell] = 0
    status = Solve("unique", "auto").run(view(boards, forbidden), 1, _SECONDS).status
    is_certain = status.count(Status.UNIQUE) == 1 and Status.TIMED_OUT not in status
    return [suspects[status.index(Status.UNIQUE)]] if is_certain else []

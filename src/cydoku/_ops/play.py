"""`candidates`, `conflicts` and `mistakes`: what an app asks about a game in progress."""

from __future__ import annotations

from cydoku._core.puzzles import view
from cydoku._core.status import Status
from cydoku._io.form import form_like, form_of
from cydoku._ops._calls import failure, read_sound
from cydoku._ops.solve import Solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._types import Box, Puzzle, Symbols


def candidates(
    board: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None
) -> list[list[tuple[int, ...]]]:
    """For each row and column, the digits that no peer has; a filled cell has its own.

    board: if it has pencil marks, the digits that they rule out stay out.

    Raises InvalidPuzzle, also if two digits clash.
    """
    puzzles = read_sound(board, 1, form_of(box, symbols))
    geometry, (cells, marks) = puzzles.geometry, puzzles.board(0)
    if geometry.find_clash(cells):
        raise failure(Status.INVALID, view(cells, geometry=geometry))
    used = {(unit, digit) for cell, digit in enumerate(cells) for unit in geometry.units_of(cell)}

    def digits_of(cell: int) -> tuple[int, ...]:
        units = geometry.units_of(cell)
        return tuple(
            digit
            for digit in range(1, geometry.side + 1)
            if (not marks or marks[cell] >> (digit - 1) & 1)
            and not any((unit, digit) in used for unit in units)
        )

    found = [(digit,) if digit else digits_of(cell) for cell, digit in enumerate(cells)]
    return [found[start : start + geometry.side] for start in range(0, len(found), geometry.side)]


def conflicts(
    board: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None
) -> list[tuple[int, int]]:
    """The (row, column) of each digit that a peer repeats, in reading order.

    Raises InvalidPuzzle only if the board is malformed.
    """
    puzzles = read_sound(board, 1, form_of(box, symbols))
    return puzzles.geometry.clashing_cells(puzzles.board(0)[0])


def mistakes(
    puzzle: Puzzle, board: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None
) -> list[tuple[int, int]]:
    """The (row, column) of each cell of the board that differs from the puzzle's solution.

    board: blanks are no mistakes, but pencil marks that leave out the right digit are.

    Raises InvalidPuzzle if either is malformed or the puzzle's clues clash, NoSolution, or
    MultipleSolutions.
    """
    puzzles = read_sound(puzzle, 1, form := form_of(box, symbols))
    cells, marks = read_sound(board, 1, form_like(puzzles, form, is_answer=False)).board(0)
    results = Solve("unique", "auto").run(puzzles, 1)
    if not results.present[0]:
        raise failure(results.status[0], puzzles)
    return [
        divmod(cell, puzzles.geometry.side)
        for cell, right in enumerate(results.values)
        if cells[cell] not in (0, right) or (marks and not marks[cell] >> (right - 1) & 1)
    ]

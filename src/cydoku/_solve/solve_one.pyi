from collections.abc import Mapping
from typing import Any, overload

from cydoku._core.batches import Batch
from cydoku._core.types import Box, Engine, Mode, PuzzleT, Rules, Symbols

def check_line(puzzle: object, answer: object) -> bool | None: ...
def count_line(
    puzzle: object, limit: int | None, engine: Engine, timeout: float | None
) -> int | None: ...
def solve_few(puzzles: list[Any], mode: Mode) -> Batch | None: ...
@overload
def solve(
    puzzle: Mapping[str, Any],
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> Any: ...
@overload
def solve(
    puzzle: PuzzleT,
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> PuzzleT:
    """Solve one puzzle.

    Args:
        puzzle: Text in any form that a file may have, such as 81 digits with "." or "0" for a
            blank; rows or cells in lists; an array; or a record with "puzzle" and "rules".
            Sizes go from 4x4 to 25x25.
        mode: Of several solutions, "smallest" gives the one whose digits make the smallest number.
            "unique" insists that there is only one, and "any" stops at the first found.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: In seconds.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if the text does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Returns:
        The solution, as the same kind of value as the puzzle, or as a record's grid.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several, and the mode is "unique".
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = "8..........36......7..9.2...5...7.......4"
        >>> puzzle += "57.....1...3...1....68..85...1..9....4.."
        >>> cydoku.solve(puzzle)
        '812753649943682175675491283154237896369845721287169534521974368438526917796318452'
        >>> cydoku.solve([[3, 4, 0, 0], [2, 0, 0, 0], [1, 0, 0, 2], [0, 0, 0, 3]])
        [[3, 4, 2, 1], [2, 1, 3, 4], [1, 3, 4, 2], [4, 2, 1, 3]]
    """

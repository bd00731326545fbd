"""The errors, and which status stands for which."""

from cydoku._core.status import Status


class SudokuError(Exception):
    """The base of cydoku's errors."""


class InvalidPuzzle(SudokuError, ValueError):
    """The puzzle is malformed, or two of its clues clash."""


class NoSolution(SudokuError):
    """The puzzle is well formed, but has no solution."""


class MultipleSolutions(SudokuError):
    """The puzzle has several solutions, where exactly one is required."""


class TimedOut(SudokuError, TimeoutError):
    """Time ran out. That says nothing about the puzzle's solutions."""


class UnreadableInput(InvalidPuzzle):
    """A whole file cannot be read, or not beyond some point."""


class Unattainable(SudokuError, ValueError):
    """The puzzle asked for does not exist, or was not found within the stated effort."""


class Unreadable(str):
    """Stands in for the text of a damaged puzzle, and says what is wrong with it."""

    __slots__ = ()


# For each status that can leave a puzzle without a value, apart from INVALID.
FAILURES: dict[int, tuple[type[SudokuError], str]] = {
    Status.MULTIPLE: (MultipleSolutions, "the puzzle has more than one solution"),
    Status.NO_SOLUTION: (NoSolution, "the puzzle has no solution"),
    Status.TIMED_OUT: (TimedOut, "time ran out"),
}

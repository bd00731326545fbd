"""The errors, and which status stands for which."""

from collections.abc import Collection, Iterable

from cydoku._core.status import Status


class SudokuError(Exception):
    """The base of cydoku's errors."""


class InvalidPuzzle(SudokuError, ValueError):
    """The puzzle is malformed, or two of its clues clash.

    cells: the (row, column) of each clue that clashes, counting from 0; empty for other causes.
    """

    def __init__(self, *args: object, cells: Iterable[tuple[int, int]] = ()) -> None:
        super().__init__(*args)
        self.cells = list(cells)


class NoSolution(SudokuError):
    """The puzzle is well formed, but has no solution."""


class MultipleSolutions(SudokuError):
    """The puzzle has several solutions, where exactly one is required."""


class TimedOut(SudokuError, TimeoutError):
    """Time ran out. That says nothing about the puzzle's solutions."""


class UnreadableInput(InvalidPuzzle):
    """A whole file cannot be read, or not beyond some point. The message says where and why."""


class ReadingFault(UnreadableInput):
    """The same, before it has the file's name."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class NoPuzzles(ReadingFault):
    """It has none, or not in the column that was asked for."""


class Unattainable(SudokuError, ValueError):
    """The puzzle asked for does not exist, or was not found within the stated effort."""


class Unreadable(str):
    """Stands in for the text of a damaged puzzle, and says what is wrong with it."""

    __slots__ = ()


for _error in (
    *(SudokuError, InvalidPuzzle, NoSolution, MultipleSolutions),
    *(TimedOut, UnreadableInput, Unattainable),
):
    _error.__module__ = "cydoku"  # Pickles and tracebacks name the place that stays put.

# For each status that can leave a puzzle without a value, apart from INVALID.
FAILURES: dict[int, tuple[type[SudokuError], str]] = {
    Status.MULTIPLE: (MultipleSolutions, "the puzzle has more than one solution"),
    Status.NO_SOLUTION: (NoSolution, "the puzzle has no solution"),
    Status.TIMED_OUT: (TimedOut, "time ran out"),
}

_ESCAPES = {code: repr(chr(code))[1:-1] for code in [*range(32), *range(127, 160), 0x2028, 0x2029]}


def shown(value: object) -> str:
    """A user's value, briefly."""
    if isinstance(value, int) and abs(value) >> 128:  # `repr` would refuse a much longer one.
        return "a huge number"
    return text if len(text := repr(value)) < 50 else f"{text[:45]}..."


def printable(message: str) -> str:
    """A file's name must not break a message's line, or give orders to the terminal."""
    return message.translate(_ESCAPES)


def require_choice(name: str, value: object, choices: Collection[str]) -> None:
    if value not in [*choices]:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")

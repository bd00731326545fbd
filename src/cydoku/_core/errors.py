"""The exceptions, and the one that each status stands for."""

from collections.abc import Collection, Iterable, Sequence

from cydoku._core.status import Status

USE_READ = "for the puzzles of a file, use cydoku.read(path)"


class SudokuError(Exception):
    """The base class of cydoku's errors."""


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
    """An unreadable input, before the reader has added the file's name to the message."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class NoPuzzles(ReadingFault):
    """The input has no puzzles, or none in the column that was asked for."""


class Unattainable(SudokuError, ValueError):
    """The puzzle asked for does not exist, or was not found within the stated effort."""


class Unreadable(str):
    """A string that stands in for a damaged puzzle, and says what is wrong with it."""

    __slots__ = ()


for _error in (
    *(SudokuError, InvalidPuzzle, NoSolution, MultipleSolutions),
    *(TimedOut, UnreadableInput, Unattainable),
):
    _error.__module__ = "cydoku"  # Pickles and tracebacks name the place that stays put.

# The exception and message for each status that leaves a puzzle without a value, but INVALID.
FAILURES: dict[int, tuple[type[SudokuError], str]] = {
    Status.MULTIPLE: (MultipleSolutions, "the puzzle has more than one solution"),
    Status.NO_SOLUTION: (NoSolution, "the puzzle has no solution"),
    Status.TIMED_OUT: (TimedOut, "time ran out"),
}

_ESCAPES = {code: repr(chr(code))[1:-1] for code in [*range(32), *range(127, 160), 0x2028, 0x2029]}


def shown(value: object) -> str:
    """Return a user's value as a message shows it, cut to a readable length."""
    if isinstance(value, int) and abs(value) >> 128:  # `repr` would refuse a much longer one.
        return "a huge number"
    return text if len(text := repr(value)) < 50 else f"{text[:45]}..."


def shown_list(names: Sequence[object], most: int) -> str:
    """Return the first few of some names as a message lists them."""
    listed = ", ".join(map(repr, names[:most]))
    return f"{listed}, ..." if len(names) > most else listed


def counted(count: int, noun: str) -> str:
    """Return a number with its noun, as in "1 cell" and "2 cells"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def printable(message: str) -> str:
    """Escape control characters, so that a name cannot break a line or steer a terminal."""
    return message.translate(_ESCAPES)


def require_choice(name: str, value: object, choices: Collection[str]) -> None:
    """Raise ValueError unless an option's value is one of its choices."""
    if value not in [*choices]:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")

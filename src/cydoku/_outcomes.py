"""What a call can come to: statuses, batches, levels and errors."""

from __future__ import annotations

from collections import namedtuple
from enum import IntEnum

TYPE_CHECKING = False  # Importing `typing` for this would slow every start by a third.

LEVELS = ("simple", "easy", "medium", "hard", "extreme")
SYMMETRIES = ("none", "half-turn", "quarter-turn", "mirror", "diagonal")


class Status(IntEnum):
    """What became of one puzzle of a batch."""

    UNIQUE = 0
    """It has exactly one solution."""
    MULTIPLE = 1
    """It has several solutions."""
    SOLVED = 2
    """It has its answer, and uniqueness was not checked."""
    NO_SOLUTION = 3
    """It is well formed, but has no solution."""
    INVALID = 4
    """It is malformed, or two clues clash."""
    TIMED_OUT = 5
    """Time ran out before it was finished."""


if TYPE_CHECKING:
    from typing import Any, NamedTuple

    class Batch(NamedTuple):
        values: Any
        status: Any

else:
    Batch = namedtuple("Batch", ["values", "status"])
    Batch.__doc__ = "A value and a `Status` for each puzzle, in the input's order and container."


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


# For each status that can leave a puzzle without an answer, apart from INVALID.
FAILURES: dict[int, tuple[type[SudokuError], str]] = {
    Status.MULTIPLE: (MultipleSolutions, "the puzzle has more than one solution"),
    Status.NO_SOLUTION: (NoSolution, "the puzzle has no solution"),
    Status.TIMED_OUT: (TimedOut, "time ran out"),
}

# Pickles and tracebacks name the public place, which stays put from release to release.
for _public in Status, Batch, SudokuError, InvalidPuzzle, NoSolution, MultipleSolutions, TimedOut:
    _public.__module__ = "cydoku"

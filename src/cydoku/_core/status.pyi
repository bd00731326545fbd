from enum import IntEnum
from typing import Any, NamedTuple, cast

class Status(IntEnum):
    """What became of one puzzle of a batch."""

    UNIQUE = cast(int, ...)
    """It has exactly one solution."""
    MULTIPLE = cast(int, ...)
    """It has several solutions."""
    SOLVED = cast(int, ...)
    """It has its value, and uniqueness was not checked."""
    NO_SOLUTION = cast(int, ...)
    """It is well formed, but has no solution."""
    INVALID = cast(int, ...)
    """It is malformed, or two clues clash."""
    TIMED_OUT = cast(int, ...)
    """Time ran out before it was finished."""

STATUS_WORDS: tuple[str, ...]

class Batch(NamedTuple):
    """A value and a `Status` for each puzzle, in the input's order and container."""

    values: Any
    status: Any

from enum import IntEnum
from typing import Any, Generic, cast

from typing_extensions import NamedTuple, TypeVar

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

_Values = TypeVar("_Values", covariant=True, default=Any)
_Statuses = TypeVar("_Statuses", covariant=True, default=Any)

class Batch(NamedTuple, Generic[_Values, _Statuses]):
    """A value and a `Status` for each puzzle, in the input's order and container."""

    values: _Values
    """The results; None, or in an array zeros, for a puzzle that has none."""
    status: _Statuses
    """What became of each puzzle."""

"""What a batch comes to, for Python."""

from collections import namedtuple
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Generic


class Status(IntEnum):
    """What became of one puzzle of a batch.

    UNIQUE: It has exactly one solution.
    MULTIPLE: It has several solutions.
    SOLVED: It has its value, and uniqueness was not checked.
    NO_SOLUTION: It is well formed, but has no solution.
    INVALID: It is malformed, or two clues clash.
    TIMED_OUT: Time ran out before it was finished.
    """

    __module__ = "cydoku"

    UNIQUE = 0  # Users store these numbers; status.pxd has them for compiled code.
    MULTIPLE = 1
    SOLVED = 2
    NO_SOLUTION = 3
    INVALID = 4
    TIMED_OUT = 5


STATUS_WORDS = tuple(status.name.lower().replace("_", "-") for status in Status)

if TYPE_CHECKING:  # Python 3.10 has no generic named tuples.
    from typing_extensions import NamedTuple, TypeVar

    _Values = TypeVar("_Values", covariant=True, default=Any)
    _Statuses = TypeVar("_Statuses", covariant=True, default=Any)

    class Batch(NamedTuple, Generic[_Values, _Statuses]):
        """A value and a `Status` for each puzzle, in the input's order and container."""

        values: _Values
        status: _Statuses

else:
    Batch = namedtuple("Batch", ["values", "status"], module="cydoku")
    Batch.__doc__ = "A value and a `Status` for each puzzle, in the input's order and container."

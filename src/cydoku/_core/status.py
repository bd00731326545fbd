"""The statuses, which say what became of each puzzle of a batch."""

from enum import IntEnum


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

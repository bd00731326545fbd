"""What a batch comes to, for Python."""
from collections import namedtuple
from enum import IntEnum

Status = IntEnum(
    "Status",
    {
        "UNIQUE": UNIQUE,
        "MULTIPLE": MULTIPLE,
        "SOLVED": SOLVED,
        "NO_SOLUTION": NO_SOLUTION,
        "INVALID": INVALID,
        "TIMED_OUT": TIMED_OUT,
    },
    module="cydoku",
)
Status.__doc__ = """What became of one puzzle of a batch.

UNIQUE: It has exactly one solution.
MULTIPLE: It has several solutions.
SOLVED: It has its value, and uniqueness was not checked.
NO_SOLUTION: It is well formed, but has no solution.
INVALID: It is malformed, or two clues clash.
TIMED_OUT: Time ran out before it was finished.
"""
STATUS_WORDS = tuple([status.name.lower().replace("_", "-") for status in Status])

Batch = namedtuple("Batch", ["values", "status"], module="cydoku")
Batch.__doc__ = "A value and a `Status` for each puzzle, in the input's order and container."
Batch.values.__doc__ = "The results; None, or in an array zeros, for a puzzle that has none."
Batch.status.__doc__ = "What became of each puzzle."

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
Status.__doc__ = "What became of one puzzle of a batch."
STATUS_WORDS = tuple([status.name.lower().replace("_", "-") for status in Status])

Batch = namedtuple("Batch", ["values", "status"], module="cydoku")
Batch.__doc__ = "A value and a `Status` for each puzzle, in the input's order and container."

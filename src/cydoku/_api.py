"""The public surface: all that `cydoku` offers."""

from cydoku._counting import count, count_many, solutions
from cydoku._outcomes import (
    Batch,
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    Status,
    SudokuError,
    TimedOut,
)
from cydoku._solve import solve, solve_many
from cydoku._text import read, render
from cydoku._toolkit import (
    canonical,
    canonical_many,
    check,
    check_many,
    generate,
    generate_many,
    minimize,
    minimize_many,
    rate,
    rate_many,
    shuffle,
    shuffle_many,
)

__all__ = [
    "Batch",
    "InvalidPuzzle",
    "MultipleSolutions",
    "NoSolution",
    "Status",
    "SudokuError",
    "TimedOut",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "count",
    "count_many",
    "generate",
    "generate_many",
    "minimize",
    "minimize_many",
    "rate",
    "rate_many",
    "read",
    "render",
    "shuffle",
    "shuffle_many",
    "solutions",
    "solve",
    "solve_many",
]

"""The public surface: all that `cydoku` offers. tools/stubs.py makes _api.pyi from it."""

from collections.abc import Iterable, Iterator, Sequence  # noqa: F401
from typing import IO, Any  # noqa: F401

from cydoku import _types
from cydoku._core.errors import (
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    SudokuError,
    TimedOut,
    Unattainable,
    UnreadableInput,
)
from cydoku._core.status import Batch, Status
from cydoku._io.steps.step import Step
from cydoku._ops.canonical import canonical, canonical_many
from cydoku._ops.check import check, check_many
from cydoku._ops.count import count, count_many
from cydoku._ops.difficulty import difficulty, difficulty_many
from cydoku._ops.explain import explain, explain_many
from cydoku._ops.generate import generate, generate_many
from cydoku._ops.hint import hint, hint_many
from cydoku._ops.minimize import minimize, minimize_many
from cydoku._ops.play import candidates, conflicts, mistakes
from cydoku._ops.rate import rate, rate_many
from cydoku._ops.read import read
from cydoku._ops.render import render
from cydoku._ops.shuffle import shuffle, shuffle_many
from cydoku._ops.solutions import solutions
from cydoku._ops.solve import solve, solve_many
from cydoku._types import (  # noqa: F401
    Box,
    Engine,
    Executor,
    Format,
    InputFormat,
    Level,
    Mode,
    Puzzle,
    PuzzleT,
    Symbols,
    Symmetry,
    Technique,
)

__all__ = [
    "Batch",
    "Engine",
    "Format",
    "InputFormat",
    "InvalidPuzzle",
    "Level",
    "Mode",
    "MultipleSolutions",
    "NoSolution",
    "Puzzle",
    "Status",
    "Step",
    "SudokuError",
    "Symbols",
    "Symmetry",
    "Technique",
    "TimedOut",
    "Unattainable",
    "UnreadableInput",
    "candidates",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "conflicts",
    "count",
    "count_many",
    "difficulty",
    "difficulty_many",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "hint_many",
    "minimize",
    "minimize_many",
    "mistakes",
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

# To start quickly, the operations' modules do not import what their annotations name. They get it
# here, which is where `typing.get_type_hints` will look for it.
_IN_ANNOTATIONS = {name: value for name, value in globals().items() if name[0].isupper()}

for _name in set(__all__) - set(vars(_types)):
    _public = globals()[_name]
    _public.__module__ = "cydoku"  # Pickles and tracebacks name the place that stays put.
    if not isinstance(_public, type):
        _public.__globals__.update(_IN_ANNOTATIONS)

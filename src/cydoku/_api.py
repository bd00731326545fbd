"""The public surface: all that `cydoku` offers."""

from cydoku._core.errors import InvalidPuzzle, MultipleSolutions, NoSolution, SudokuError, TimedOut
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

__all__ = [
    "Batch",
    "InvalidPuzzle",
    "MultipleSolutions",
    "NoSolution",
    "Status",
    "Step",
    "SudokuError",
    "TimedOut",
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

# Pickles and tracebacks name the public place, which stays put from release to release.
for _name in __all__:
    globals()[_name].__module__ = "cydoku"

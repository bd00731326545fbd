"""`difficulty`: a puzzle's rating on the scale of Sudoku Explainer."""

from __future__ import annotations

from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops._reasoning import Reasoning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from concurrent.futures import Executor
    from typing import Any

    from cydoku._core.status import Batch
    from cydoku._types import Puzzle


def difficulty(puzzle: Puzzle, *, timeout: float | None = None) -> float:
    """The rating that Sudoku Explainer 1.2.1 gives, from 1.0 to about 12: that of the hardest
    step of `explain`. A full grid has 0.0.

    timeout: in seconds; the hardest puzzles known take several.

    Raises InvalidPuzzle, NoSolution, MultipleSolutions or TimedOut.
    """
    rating: float = call_one(Reasoning, puzzle, timeout)
    return rating


def difficulty_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`difficulty` for a batch; see `solve_many`."""
    return call_many(Reasoning, puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = "print each puzzle's rating on Sudoku Explainer's scale, 1.0 to about 12"
    examples = ("puzzles.txt", "sudoku.csv --keep -o rated.csv")
    job, column, done = Reasoning, "difficulty", "rated"
    lacks_formats = ("html",)

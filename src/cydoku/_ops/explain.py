"""`explain`: a solution, step by step."""

from __future__ import annotations

from functools import partial

from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops._reasoning import Reasoning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from concurrent.futures import Executor
    from typing import Any

    from cydoku._core.status import Batch
    from cydoku._io.steps.step import Step
    from cydoku._types import Puzzle

_TASK = partial(Reasoning, wants_steps=True)


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> list[Step]:
    """The steps from the clues to the solution, each by the easiest technique that has one.

    timeout: in seconds.

    Raises InvalidPuzzle, NoSolution, MultipleSolutions or TimedOut.
    """
    steps: list[Step] = call_one(_TASK, puzzle, timeout)
    return steps


def explain_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`explain` for a batch; see `solve_many`."""
    return call_many(_TASK, puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = "solve puzzles step by step, giving the reasons"
    examples = (
        "puzzle.txt",
        "puzzle.txt --format html -o steps.html",
        "puzzles.txt --format jsonl",
    )
    job, column, done = _TASK, "steps", "explained"
    lacks_formats = ("npy",)

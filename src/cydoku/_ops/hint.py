"""`hint`: the way to the next digit."""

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

_TASK = partial(Reasoning, wants_steps=True, stops_at_placement=True)


def hint(board: Puzzle, *, timeout: float | None = None) -> list[Step]:
    """The steps up to and including the next placement; none for a full grid.

    board: the clues and what has been filled in. It may have pencil marks, to go on from. If it
        has no solution, `mistakes` says where the player went wrong.

    timeout: in seconds.

    Raises InvalidPuzzle, NoSolution, MultipleSolutions or TimedOut.
    """
    steps: list[Step] = call_one(_TASK, board, timeout)
    return steps


def hint_many(
    boards: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`hint` for a batch; see `solve_many`."""
    return call_many(_TASK, boards, timeout, threads, executor)


class Command(BaseCommand):
    summary = "print the steps up to each board's next digit"
    examples = ("board.txt", "board.txt --format pretty    # with the candidates")
    job, column, done = _TASK, "steps", "hinted"
    lacks_formats = ("npy",)

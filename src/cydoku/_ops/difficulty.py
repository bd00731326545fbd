"""`difficulty`: a puzzle's rating on the scale of Sudoku Explainer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import Column, Executor, NumPyArray, Puzzle, RunOptions
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops.jobs import Reasoning

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def difficulty(puzzle: Puzzle, *, timeout: float | None = None) -> float:
    """A puzzle's rating by Sudoku Explainer 1.2.1: that of the hardest step of `explain`.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        timeout: In seconds; the hardest puzzles known take several.

    Returns:
        From 1.0 to about 12, in tenths. A full grid has 0.0.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.difficulty(puzzle)
        2.8
    """
    rating: float = call_one(Reasoning, puzzle, timeout)
    return rating


@overload
def difficulty_many(
    puzzles: tuple[Any, ...], **options: Unpack[RunOptions]
) -> Batch[tuple[float | None, ...], tuple[Status, ...]]: ...
@overload
def difficulty_many(
    puzzles: NumPyArray, **options: Unpack[RunOptions]
) -> Batch[NDArray[np.float64], NDArray[np.uint8]]: ...
@overload
def difficulty_many(puzzles: Column, **options: Unpack[RunOptions]) -> Batch[Any, Any]: ...
@overload
def difficulty_many(
    puzzles: Iterable[Any], **options: Unpack[RunOptions]
) -> Batch[list[float | None], list[Status]]: ...
def difficulty_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> Batch:
    """The rating of each puzzle of a batch, as `difficulty` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are floats
        from 1.0 to about 12. A puzzle without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> cydoku.difficulty_many(puzzles).values
        [2.8, 1.5, 7.1]
    """
    return call_many(Reasoning, puzzles, Run(timeout, threads, executor, progress))


class Command(BaseCommand):
    summary = "print each puzzle's rating on Sudoku Explainer's scale, 1.0 to about 12"
    examples = ("puzzles.txt", "sudoku.csv --keep -o rated.csv")
    job, column, done = Reasoning, "difficulty", "rated"
    lacks_formats = ("html",)

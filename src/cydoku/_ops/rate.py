"""`rate`: which rules a puzzle needs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, get_args, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import (
    BoardOptions,
    Box,
    Column,
    Executor,
    Level,
    NumPyArray,
    Puzzle,
    Symbols,
)
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops.jobs import Rate

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

LEVELS: tuple[str, ...] = get_args(Level)


def rate(puzzle: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None) -> Level:
    """The lowest level whose rules solve a puzzle. `difficulty` is finer, and slower.

    "simple"   naked singles
    "easy"     hidden singles too
    "medium"   locked candidates, naked and hidden pairs too
    "hard"     also removing any candidate that singles alone refute once it is assumed
    "extreme"  anything beyond

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: It is malformed or over 16x16, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.rate(puzzle)
        'medium'
    """
    found: Level = call_one(Rate, puzzle, form=form_of(box, symbols))
    return found


@overload
def rate_many(
    puzzles: tuple[Any, ...], **options: Unpack[BoardOptions]
) -> Batch[tuple[Level | None, ...], tuple[Status, ...]]: ...
@overload
def rate_many(
    puzzles: NumPyArray, **options: Unpack[BoardOptions]
) -> Batch[NDArray[np.str_], NDArray[np.uint8]]: ...
@overload
def rate_many(puzzles: Column, **options: Unpack[BoardOptions]) -> Batch[Any, Any]: ...
@overload
def rate_many(
    puzzles: Iterable[Any], **options: Unpack[BoardOptions]
) -> Batch[list[Level | None], list[Status]]: ...
def rate_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """The level of each puzzle of a batch, as `rate` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are
        "simple", "easy", "medium", "hard" or "extreme". A puzzle without one has None, and its
        status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> cydoku.rate_many([*puzzles, "." * 81]).values
        ['medium', 'easy', 'hard', None]
    """
    return call_many(
        Rate, puzzles, Run(timeout, threads, executor, progress), form=form_of(box, symbols)
    )


class Command(BaseCommand):
    summary = f"print each puzzle's level: {', '.join(LEVELS)}"
    examples = ("puzzles.txt",)
    job, column, done = Rate, "level", "rated"
    lacks_formats = ("html",)

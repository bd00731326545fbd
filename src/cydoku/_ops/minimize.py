"""`minimize`: a puzzle without the clues that it does not need."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import (
    Box,
    Column,
    ColumnT,
    Executor,
    ItemT,
    NumPyArray,
    NumPyT,
    PuzzleT,
    RuleOptions,
    Rules,
    Symbols,
)
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops.jobs import Minimize

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def minimize(
    puzzle: PuzzleT,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> PuzzleT:
    """Drop a puzzle's clues in reading order, while its solution stays unique.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        timeout: In seconds.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Returns:
        A puzzle that needs all its clues, as the same kind of value. A record keeps its rules.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.minimize("3421213413424213")
        '......34.....21.'
    """
    found: PuzzleT = call_one(Minimize, puzzle, timeout, form=form_of(box, symbols, rules))
    return found


@overload
def minimize_many(
    puzzles: tuple[ItemT, ...], **options: Unpack[RuleOptions]
) -> Batch[tuple[ItemT | None, ...], tuple[Status, ...]]: ...
@overload
def minimize_many(
    puzzles: NumPyT, **options: Unpack[RuleOptions]
) -> Batch[NumPyT, NDArray[np.uint8]]: ...
@overload
def minimize_many(puzzles: ColumnT, **options: Unpack[RuleOptions]) -> Batch[ColumnT, Any]: ...
@overload
def minimize_many(
    puzzles: Iterable[ItemT], **options: Unpack[RuleOptions]
) -> Batch[list[ItemT | None], list[Status]]: ...
def minimize_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> Batch:
    """Drop the clues that each puzzle of a batch does not need, as `minimize` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are minimal
        puzzles. A puzzle without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.minimize_many(["3421213413424213", "." * 16]).values
        ['......34.....21.', None]
    """
    return call_many(
        Minimize,
        puzzles,
        Run(timeout, threads, executor, progress),
        form=form_of(box, symbols, rules),
    )


class Command(BaseCommand):
    summary = "drop clues in reading order while the solution stays unique"
    examples = ("puzzles.txt",)
    job, column, done = Minimize, "minimal", "minimized"
    takes_rules = True

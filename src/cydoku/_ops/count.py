"""`count`: the number of solutions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import (
    Box,
    Column,
    Engine,
    Executor,
    NumPyArray,
    Puzzle,
    RuleOptions,
    Rules,
    Symbols,
)
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import ENGINE, LIMIT, BaseCommand
from cydoku._ops.jobs import Count

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def count(
    puzzle: Puzzle,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> int:
    """Count a puzzle's solutions, exactly, without listing them.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: In seconds.
        threads: The most to use, if the count is large enough to gain; by default one for each
            core.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Returns:
        Their number, but no more than `limit`; 0 if there is none.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.count("." * 16, None)
        288
        >>> cydoku.count("." * 81, 1000)
        1000
    """
    task = partial(Count, limit, engine)
    found: int = call_one(task, puzzle, timeout, threads=threads, form=form_of(box, symbols, rules))
    return found


@overload
def count_many(
    puzzles: tuple[Any, ...],
    limit: int | None,
    *,
    engine: Engine = ...,
    **options: Unpack[RuleOptions],
) -> Batch[tuple[int | None, ...], tuple[Status, ...]]: ...
@overload
def count_many(
    puzzles: NumPyArray, limit: int | None, *, engine: Engine = ..., **options: Unpack[RuleOptions]
) -> Batch[NDArray[Any], NDArray[np.uint8]]: ...
@overload
def count_many(
    puzzles: Column, limit: int | None, *, engine: Engine = ..., **options: Unpack[RuleOptions]
) -> Batch[Any, Any]: ...
@overload
def count_many(
    puzzles: Iterable[Any],
    limit: int | None,
    *,
    engine: Engine = ...,
    **options: Unpack[RuleOptions],
) -> Batch[list[int | None], list[Status]]: ...
def count_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> Batch:
    """Count the solutions of each puzzle of a batch, as `count` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        counts. A puzzle that is invalid or timed out has None.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.count_many(["34..2...1..2...3", "." * 16, "oops"], 100).values
        [1, 100, None]
    """
    task = partial(Count, limit, engine)
    return call_many(
        task, puzzles, Run(timeout, threads, executor, progress), form=form_of(box, symbols, rules)
    )


class Command(BaseCommand):
    summary = "count each puzzle's solutions"
    examples = ("puzzles.txt", "--limit 2 puzzles.txt    # 0, 1 or 2+")
    job, column = Count, "count"
    takes_rules = True
    lacks_formats = ("html",)
    job_options = (LIMIT, ENGINE)

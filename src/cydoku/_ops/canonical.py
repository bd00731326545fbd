"""`canonical`: one form for all grids that are equivalent."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import (
    BoardOptions,
    Box,
    Column,
    ColumnT,
    Executor,
    ItemT,
    NumPyArray,
    NumPyT,
    PuzzleT,
    Symbols,
)
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops.jobs import Canonical

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def canonical(
    puzzle: PuzzleT, *, box: Box | None = None, symbols: Symbols | None = None
) -> PuzzleT:
    """The one form that all equivalent grids share: that whose digits make the smallest number.

    Equivalent grids differ by swaps of bands, stacks, rows within a band and columns within a
    stack; by relabelling; and where the boxes are square, by transposition.

    Args:
        puzzle: Text, lists or an array, as for `solve`. It may have any number of solutions.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        The same kind of value as the puzzle, with 0 for a blank.

    Raises:
        InvalidPuzzle: It is malformed or over 9x9, or two clues clash.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.canonical(puzzle) == cydoku.canonical(cydoku.shuffle(puzzle))
        True
    """
    found: PuzzleT = call_one(Canonical, puzzle, form=form_of(box, symbols))
    return found


@overload
def canonical_many(
    puzzles: tuple[ItemT, ...], **options: Unpack[BoardOptions]
) -> Batch[tuple[ItemT | None, ...], tuple[Status, ...]]: ...
@overload
def canonical_many(
    puzzles: NumPyT, **options: Unpack[BoardOptions]
) -> Batch[NumPyT, NDArray[np.uint8]]: ...
@overload
def canonical_many(puzzles: ColumnT, **options: Unpack[BoardOptions]) -> Batch[ColumnT, Any]: ...
@overload
def canonical_many(
    puzzles: Iterable[ItemT], **options: Unpack[BoardOptions]
) -> Batch[list[ItemT | None], list[Status]]: ...
def canonical_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """The `canonical` form of each grid of a batch, to find those that are equivalent.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        forms. A grid without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> puzzles.append(cydoku.shuffle(puzzles[0]))
        >>> len(set(cydoku.canonical_many(puzzles).values))
        3
    """
    return call_many(
        Canonical, puzzles, Run(timeout, threads, executor, progress), form=form_of(box, symbols)
    )


class Command(BaseCommand):
    summary = "print the smallest equivalent form of each grid"
    examples = ("puzzles.txt",)
    job, column, done = Canonical, "canonical", "canonical"

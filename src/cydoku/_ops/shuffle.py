"""`shuffle`: a random equivalent grid."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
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
from cydoku._ops._command import SEED, BaseCommand, Printer, seed_for
from cydoku._ops.jobs import Shuffle

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def shuffle(
    puzzle: PuzzleT,
    *,
    seed: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT:
    """A random grid that is equivalent to this one, each as likely as any other.

    `canonical` says which grids are equivalent.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        seed: Gives the same transformation everywhere; None, a new one.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        The same kind of value as the puzzle.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.shuffle("34..2...1..2...3", seed=1)
        '...1.3.4.4..21..'
    """
    found: PuzzleT = call_one(partial(Shuffle, seed_for(seed)), puzzle, form=form_of(box, symbols))
    return found


@overload
def shuffle_many(
    puzzles: tuple[ItemT, ...], *, seed: int | None = ..., **options: Unpack[BoardOptions]
) -> Batch[tuple[ItemT | None, ...], tuple[Status, ...]]: ...
@overload
def shuffle_many(
    puzzles: NumPyT, *, seed: int | None = ..., **options: Unpack[BoardOptions]
) -> Batch[NumPyT, NDArray[np.uint8]]: ...
@overload
def shuffle_many(
    puzzles: ColumnT, *, seed: int | None = ..., **options: Unpack[BoardOptions]
) -> Batch[ColumnT, Any]: ...
@overload
def shuffle_many(
    puzzles: Iterable[ItemT], *, seed: int | None = ..., **options: Unpack[BoardOptions]
) -> Batch[list[ItemT | None], list[Status]]: ...
def shuffle_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """A random equivalent of each grid of a batch, as from `shuffle`.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        seed: Each transformation depends only on this and the place in the batch, so puzzles and
            their solutions stay pairs if both are shuffled with one seed.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the new
        grids. A grid without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> answers = cydoku.solve_many(puzzles).values
        >>> pairs = [cydoku.shuffle_many(grids, seed=7).values for grids in (puzzles, answers)]
        >>> cydoku.check_many(*pairs).values
        [True, True, True]
    """
    task = partial(Shuffle, seed_for(seed))
    return call_many(
        task, puzzles, Run(timeout, threads, executor, progress), form=form_of(box, symbols)
    )


class Command(BaseCommand):
    summary = "print a random equivalent of each grid"
    examples = (
        "--seed 1 sudoku.csv",
        "--keep sudoku.csv    # the whole table, with all grids of a row alike",
    )
    job, column, done = Shuffle, "shuffled", "shuffled"
    job_options = (SEED,)
    passes_puzzles_on = True

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        if not self.options.keep:
            return super().deliver(puzzles, results, printer)
        from cydoku._write.respelling import respelled

        def shuffle_alike(grids: Puzzles) -> Results:
            grids.first = puzzles.first
            return Shuffle(self.options.seed, takes_clashes=True).run(grids, 1)

        puzzles.rows = respelled(puzzles, results.present, shuffle_alike)
        printer.write(puzzles, None)
        return printer.tally(puzzles, results, self.outcomes(results))

"""`hint`: the way to the next digit."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Batch, Status
from cydoku._core.types import BoardOptions, Box, Column, Executor, NumPyArray, Puzzle, Symbols
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops.jobs import Reasoning
from cydoku._steps.step import Step

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


class Hint(Reasoning):
    def __init__(self) -> None:
        super().__init__(wants_steps=True, stops_at_placement=True)

    def run(
        self, puzzles: Puzzles, threads: int | None = None, timeout: float | None = None
    ) -> Results:
        results = super().run(puzzles, threads, timeout)
        for records in results.records or ():
            if records and len(records) > 1:
                from cydoku._steps.premises import only_needed

                records[:] = only_needed(records)
        return results


def hint(
    board: Puzzle,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> list[Step]:
    """The next placement, after the steps that it needs and no others; none for a full grid.

    Args:
        board: The clues and what has been filled in, in any form that `solve` takes. A cell may
            hold a set of digits: the player's notes, to go on from.
        timeout: In seconds.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: It is malformed or over 16x16, or two digits clash.
        NoSolution: A digit is wrong, or some notes are incomplete. It names the cell if it can.
        MultipleSolutions: It has several solutions.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> steps = cydoku.hint(puzzle)
        >>> steps
        [<Step hidden-single 1.2: r1c3 is 9>]
        >>> steps[-1].placements
        ((0, 2, 9),)
    """
    steps: list[Step] = call_one(Hint, board, timeout, form=form_of(box, symbols))
    return steps


@overload
def hint_many(
    boards: tuple[Any, ...], **options: Unpack[BoardOptions]
) -> Batch[tuple[list[Step] | None, ...], tuple[Status, ...]]: ...
@overload
def hint_many(
    boards: NumPyArray, **options: Unpack[BoardOptions]
) -> Batch[NDArray[Any], NDArray[np.uint8]]: ...
@overload
def hint_many(boards: Column, **options: Unpack[BoardOptions]) -> Batch[Any, Any]: ...
@overload
def hint_many(
    boards: Iterable[Any], **options: Unpack[BoardOptions]
) -> Batch[list[list[Step] | None], list[Status]]: ...
def hint_many(
    boards: Iterable[Any] | Column | NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """The next steps for each board of a batch, as `hint` gives them.

    Args:
        boards: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the boards' order and kind of container. The values are lists of
        `Step`. A board without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> [steps[-1].placements for steps in cydoku.hint_many(puzzles).values]
        [((0, 2, 9),), ((0, 2, 7),), ((2, 5, 3),)]
    """
    return call_many(
        Hint, boards, Run(timeout, threads, executor, progress), form=form_of(box, symbols)
    )


class Command(BaseCommand):
    summary = "print the steps up to each board's next digit"
    examples = ("board.txt", "board.txt --format pretty    # with the candidates")
    job, column, done = Hint, "steps", "hinted"
    lacks_formats = ("npy",)

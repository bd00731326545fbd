"""`explain`: a solution, step by step."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import BoardOptions, Box, Column, Executor, NumPyArray, Puzzle, Symbols
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand, Option
from cydoku._ops.jobs import Reasoning
from cydoku._steps.step import Step

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


_TASK = partial(Reasoning, wants_steps=True)


def explain(
    puzzle: Puzzle,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> list[Step]:
    """The steps from the clues to the solution, each by the easiest technique that has one.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        timeout: In seconds.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: It is malformed or over 16x16, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> steps = cydoku.explain(puzzle)
        >>> print(steps[0])
        Hidden single (1.2): In box 1, 9 fits in one cell only, so r1c3 is 9.
        >>> sorted({step.technique for step in steps})[:3]
        ['claiming', 'direct-hidden-pair', 'full-house']
    """
    steps: list[Step] = call_one(_TASK, puzzle, timeout, form=form_of(box, symbols))
    return steps


@overload
def explain_many(
    puzzles: tuple[Any, ...], **options: Unpack[BoardOptions]
) -> Batch[tuple[list[Step] | None, ...], tuple[Status, ...]]: ...
@overload
def explain_many(
    puzzles: NumPyArray, **options: Unpack[BoardOptions]
) -> Batch[NDArray[Any], NDArray[np.uint8]]: ...
@overload
def explain_many(puzzles: Column, **options: Unpack[BoardOptions]) -> Batch[Any, Any]: ...
@overload
def explain_many(
    puzzles: Iterable[Any], **options: Unpack[BoardOptions]
) -> Batch[list[list[Step] | None], list[Status]]: ...
def explain_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """The steps for each puzzle of a batch, as `explain` gives them.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are lists
        of `Step`. A puzzle without one has None, and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> [len(steps) for steps in cydoku.explain_many(puzzles).values]
        [59, 57, 58]
    """
    return call_many(
        _TASK, puzzles, Run(timeout, threads, executor, progress), form=form_of(box, symbols)
    )


class Command(BaseCommand):
    summary = "solve puzzles step by step, giving the reasons"
    examples = (
        "puzzle.txt",
        "puzzle.txt -o steps.html",
        "puzzles.txt --brief -o traces.parquet",
    )
    job, column, done = staticmethod(_TASK), "steps", "explained"
    job_options = (
        Option("--brief", "only what each step does, without words", action="store_true"),
    )
    lacks_formats = ("npy",)

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        if options.brief and options.format in ("html", "pretty"):
            raise ValueError(
                f"--brief has no pictures, so it cannot write the format {options.format}"
            )

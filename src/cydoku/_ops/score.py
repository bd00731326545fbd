"""`score`: how much of an answer is right, as a reward for a model."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.status import Batch, Status
from cydoku._core.types import (
    Box,
    Column,
    Executor,
    NumPyArray,
    Puzzle,
    RuleOptions,
    Rules,
    Symbols,
)
from cydoku._grids.form import form_of
from cydoku._ops._calls import Run, call_many, call_one
from cydoku._ops._command import BaseCommand
from cydoku._ops.check import Command as CheckCommand
from cydoku._ops.jobs import Score

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def score(
    puzzle: Puzzle,
    answer: object,
    *,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> float:
    """1.0 for a valid solution, and otherwise the share of the puzzle's blanks that are right.

    It is 0.0 if the answer holds no grid, or changes or drops a clue. Of several solutions, a
    partly right answer is held against the smallest.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        answer: In any of those forms, or any text that ends on it, such as a model's reply: the
            last grid counts.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Raises:
        InvalidPuzzle: The puzzle is malformed, or two of its clues clash.
        NoSolution: It has no solution.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.score("34..2...1..2...3", "I get **3421213413424213**.")
        1.0
        >>> cydoku.score("34..2...1..2...3", "3421213413424123")
        0.8
    """
    found: float = call_one(Score, puzzle, answer=answer, form=form_of(box, symbols, rules))
    return found


@overload
def score_many(
    puzzles: tuple[Any, ...], answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[tuple[float | None, ...], tuple[Status, ...]]: ...
@overload
def score_many(
    puzzles: NumPyArray, answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[NDArray[np.float64], NDArray[np.uint8]]: ...
@overload
def score_many(
    puzzles: Column, answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[Any, Any]: ...
@overload
def score_many(
    puzzles: Iterable[Any], answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[list[float | None], list[Status]]: ...
def score_many(
    puzzles: Iterable[Any] | Column | NumPyArray,
    answers: Iterable[Any] | Column,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> Batch:
    """Score an answer for each puzzle of a batch, as `score` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        answers: One for each puzzle, in the same order, in any such container.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        progress: Show a bar, in a terminal or a notebook.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are from
        0.0 to 1.0. A puzzle that is invalid, has no solution or timed out has None.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: There are not as many answers as puzzles, or an option is out of range.

    Example:
        >>> cydoku.score_many(["34..2...1..2...3"] * 2, ["3421213413424213", "no idea"]).values
        [1.0, 0.0]
    """
    return call_many(
        Score,
        puzzles,
        Run(timeout, threads, executor, progress),
        answers,
        form_of(box, symbols, rules),
    )


class Command(BaseCommand):
    summary = "print the share of each answer that is right, from 0.0 to 1.0"
    examples = ("puzzles.txt --answers predictions.jsonl --answer-column guess",)
    job, column, done = Score, "score", "scored"
    lacks_formats, own_options = CheckCommand.lacks_formats, CheckCommand.own_options
    reads_answers = takes_rules = True

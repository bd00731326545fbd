"""`check`: is this the answer to that puzzle?"""

from __future__ import annotations

from collections.abc import Iterable
from operator import eq
from typing import TYPE_CHECKING, Any, overload

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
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
from cydoku._ops._command import BaseCommand, Option, Printer
from cydoku._ops._command import column as as_column
from cydoku._ops.jobs import Check

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def check(
    puzzle: Puzzle,
    answer: object,
    *,
    box: Box | None = None,
    symbols: Symbols | None = None,
    rules: Rules | None = None,
) -> bool:
    """Is the answer a valid full grid that keeps the puzzle's clues?

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        answer: In any of those forms, or any text that ends on it, such as a model's reply: the
            last grid counts. A malformed one is just wrong.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-P", "A-Y" or "0-F", if a board other than 9x9 does not show which.
        rules: For a variant: names such as "diagonal", or dicts with a "rule" and its fields.

    Raises:
        InvalidPuzzle: The puzzle is malformed, or two of its clues clash.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.check(puzzle, cydoku.solve(puzzle))
        True
        >>> cydoku.check(puzzle, "no idea")
        False
    """
    found: bool = call_one(Check, puzzle, answer=answer, form=form_of(box, symbols, rules))
    return found


@overload
def check_many(
    puzzles: tuple[Any, ...], answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[tuple[bool | None, ...], tuple[Status, ...]]: ...
@overload
def check_many(
    puzzles: NumPyArray, answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[NDArray[np.bool_], NDArray[np.uint8]]: ...
@overload
def check_many(
    puzzles: Column, answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[Any, Any]: ...
@overload
def check_many(
    puzzles: Iterable[Any], answers: Iterable[Any] | Column, **options: Unpack[RuleOptions]
) -> Batch[list[bool | None], list[Status]]: ...
def check_many(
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
    """Check an answer for each puzzle of a batch, as `check` does.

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
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are True or
        False. A puzzle that is invalid or timed out has None.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: There are not as many answers as puzzles, or an option is out of range.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> answers = cydoku.solve_many(puzzles).values
        >>> cydoku.check_many(puzzles, answers[::-1]).values
        [False, True, False]
    """
    return call_many(
        Check,
        puzzles,
        Run(timeout, threads, executor, progress),
        answers,
        form_of(box, symbols, rules),
    )


class Command(BaseCommand):
    summary = "print ok or wrong for records that hold a puzzle and an answer"
    examples = ("sudoku.csv", "puzzles.txt --answers predictions.jsonl --answer-column guess")
    job, column = Check, "check"
    takes_rules = True
    lacks_formats = ("html",)
    own_options = (
        Option("--answers", "a file with an answer for each puzzle, in order", metavar="FILE"),
        Option("--answer-column", "the answer's column", type=as_column, metavar="COLUMN"),
    )
    reads_answers = True

    def outcomes(self, results: Results) -> dict[str, int]:
        right = results.values.count(1)
        return {"ok": right, "wrong": results.present.count(1) - right}

    def deliver(self, puzzles: Puzzles, results: Results, printer: Printer) -> None:
        def explain(index: int) -> str:
            answers = puzzles.answers
            is_unread = not answers or answers.part(index, index + 1).are_malformed()
            return f"the answer is {'missing or malformed' if is_unread else 'wrong'}"

        super().deliver(puzzles, results, printer)
        is_fine = results.values
        if 0 in (present := results.present):  # A puzzle that was not checked has been reported.
            is_fine = bytearray(map(eq, is_fine, present))
        printer.complain(puzzles, is_fine, explain)

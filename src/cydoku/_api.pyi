# Made by tools/stubs.py from the functions themselves; change those, and run it.
# mypy: disable-error-code=overload-overlap
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, Protocol, TypeVar, overload

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from numpy.typing import NDArray  # type: ignore[import-not-found, unused-ignore]

from cydoku._core.errors import (
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    SudokuError,
    TimedOut,
    Unattainable,
    UnreadableInput,
)
from cydoku._core.status import Batch, Status
from cydoku._io.steps.step import Step
from cydoku._types import (
    Array,
    Box,
    Engine,
    Executor,
    Format,
    InputFormat,
    Level,
    Mode,
    Puzzle,
    PuzzleT,
    Symbols,
    Symmetry,
    Technique,
)

__all__ = [
    "Batch",
    "Engine",
    "Format",
    "InputFormat",
    "InvalidPuzzle",
    "Level",
    "Mode",
    "MultipleSolutions",
    "NoSolution",
    "Puzzle",
    "Status",
    "Step",
    "SudokuError",
    "Symbols",
    "Symmetry",
    "Technique",
    "TimedOut",
    "Unattainable",
    "UnreadableInput",
    "candidates",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "conflicts",
    "count",
    "count_many",
    "difficulty",
    "difficulty_many",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "hint_many",
    "minimize",
    "minimize_many",
    "mistakes",
    "rate",
    "rate_many",
    "read",
    "render",
    "shuffle",
    "shuffle_many",
    "solutions",
    "solve",
    "solve_many",
]

class _NumPyArray(Protocol):
    def __array_finalize__(self, model: Any, /) -> None: ...

class _ArrowColumn(Protocol):
    def __arrow_c_stream__(self) -> Any: ...

_T = TypeVar("_T")
_NumPyT = TypeVar("_NumPyT", bound=_NumPyArray)
_ColumnT = TypeVar("_ColumnT", bound=Array | _ArrowColumn)

def candidates(
    board: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None
) -> list[list[tuple[int, ...]]]:
    """For each row and column, the digits that no peer has; a filled cell has its own.

    Args:
        board: The clues and what has been filled in, in any form that `solve` takes. If it has
            pencil marks, the digits that they rule out stay out.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: It is malformed, or two digits clash.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.candidates("34..2...1..2...3")[0]
        [(3,), (4,), (1, 2), (1,)]
    """

def canonical(puzzle: PuzzleT) -> PuzzleT:
    """The one form that all equivalent grids share: that whose digits make the smallest number.

    Equivalent grids differ by transposition, swaps of bands, stacks, rows within a band and columns
    within a stack, and relabelling.

    Args:
        puzzle: Text, lists or an array, as for `solve`. It may have any number of solutions.

    Returns:
        The same kind of value as the puzzle, with 0 for a blank.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two clues clash.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.canonical(puzzle) == cydoku.canonical(cydoku.shuffle(puzzle))
        True
    """

@overload
def canonical_many(
    puzzles: tuple[_T, ...],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[tuple[_T | None, ...], tuple[Status, ...]]:
    """The `canonical` form of each grid of a batch, to find those that are equivalent.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def canonical_many(
    puzzles: _NumPyT,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[_NumPyT, NDArray[np.uint8]]:
    """The `canonical` form of each grid of a batch, to find those that are equivalent.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def canonical_many(
    puzzles: _ColumnT,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[_ColumnT, Any]:
    """The `canonical` form of each grid of a batch, to find those that are equivalent.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def canonical_many(
    puzzles: Iterable[_T],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[_T | None], list[Status]]:
    """The `canonical` form of each grid of a batch, to find those that are equivalent.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

def check(
    puzzle: Puzzle, answer: object, *, box: Box | None = None, symbols: Symbols | None = None
) -> bool:
    """Is the answer a valid full grid that keeps the puzzle's clues?

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        answer: In any of those forms. A malformed one is just wrong.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def check_many(
    puzzles: tuple[Any, ...],
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[tuple[bool | None, ...], tuple[Status, ...]]:
    """Check an answer for each puzzle of a batch, as `check` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        answers: One for each puzzle, in the same order, in any such container.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def check_many(
    puzzles: _NumPyArray,
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[NDArray[np.bool_], NDArray[np.uint8]]:
    """Check an answer for each puzzle of a batch, as `check` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        answers: One for each puzzle, in the same order, in any such container.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def check_many(
    puzzles: Array | _ArrowColumn,
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[Any, Any]:
    """Check an answer for each puzzle of a batch, as `check` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        answers: One for each puzzle, in the same order, in any such container.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def check_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[list[bool | None], list[Status]]:
    """Check an answer for each puzzle of a batch, as `check` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        answers: One for each puzzle, in the same order, in any such container.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

def conflicts(
    board: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None
) -> list[tuple[int, int]]:
    """The (row, column) of each digit that a peer repeats, from 0 and in reading order.

    Args:
        board: The clues and what has been filled in, in any form that `solve` takes.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: Only if it is malformed.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.conflicts("34.32...1..2....")
        [(0, 0), (0, 3)]
    """

def count(
    puzzle: Puzzle,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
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
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def count_many(
    puzzles: tuple[Any, ...],
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[tuple[int | None, ...], tuple[Status, ...]]:
    """Count the solutions of each puzzle of a batch, as `count` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def count_many(
    puzzles: _NumPyArray,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[NDArray[Any], NDArray[np.uint8]]:
    """Count the solutions of each puzzle of a batch, as `count` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def count_many(
    puzzles: Array | _ArrowColumn,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[Any, Any]:
    """Count the solutions of each puzzle of a batch, as `count` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def count_many(
    puzzles: Iterable[Any],
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[list[int | None], list[Status]]:
    """Count the solutions of each puzzle of a batch, as `count` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def difficulty_many(
    puzzles: tuple[Any, ...],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[tuple[float | None, ...], tuple[Status, ...]]:
    """The rating of each puzzle of a batch, as `difficulty` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def difficulty_many(
    puzzles: _NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[NDArray[np.float64], NDArray[np.uint8]]:
    """The rating of each puzzle of a batch, as `difficulty` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def difficulty_many(
    puzzles: Array | _ArrowColumn,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[Any, Any]:
    """The rating of each puzzle of a batch, as `difficulty` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def difficulty_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[float | None], list[Status]]:
    """The rating of each puzzle of a batch, as `difficulty` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

def explain(puzzle: Puzzle, *, timeout: float | None = None) -> list[Step]:
    """The steps from the clues to the solution, each by the easiest technique that has one.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        timeout: In seconds.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two clues clash.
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

@overload
def explain_many(
    puzzles: tuple[Any, ...],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[tuple[list[Step] | None, ...], tuple[Status, ...]]:
    """The steps for each puzzle of a batch, as `explain` gives them.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def explain_many(
    puzzles: _NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[NDArray[Any], NDArray[np.uint8]]:
    """The steps for each puzzle of a batch, as `explain` gives them.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def explain_many(
    puzzles: Array | _ArrowColumn,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[Any, Any]:
    """The steps for each puzzle of a batch, as `explain` gives them.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def explain_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[list[Step] | None], list[Status]]:
    """The steps for each puzzle of a batch, as `explain` gives them.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

def generate(
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    level: Level | None = None,
    difficulty: float | tuple[float, float] | None = None,
    technique: Technique | str | None = None,
    size: int | None = None,
    box: Box | None = None,
    timeout: float | None = None,
) -> str:
    """Make a puzzle that has exactly one solution.

    Args:
        seed: Gives the same puzzle everywhere, the first of `generate_many`; None, a new one.
        symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
        clues: Exactly this many, or (fewest, most); by default, none can go, or with a
            symmetry no group of them.
        level: What `rate` is to say.
        difficulty: What `difficulty` is to say, or (lowest, highest).
        technique: The hardest that `explain` is to use; with `difficulty`, one that it uses.
        size: The board's side, from 4 to 16; by default 9.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        timeout: In seconds.

    Returns:
        A string with "." for a blank.

    Raises:
        Unattainable: No such puzzle exists, or none turned up with a bounded effort.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.generate(seed=1, size=4)
        '..3.....1..22...'
        >>> puzzle = cydoku.generate(seed=1, symmetry="half-turn", difficulty=(2.6, 3.4))
        >>> cydoku.difficulty(puzzle)
        2.6
    """

def generate_many(
    n: int,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    level: Level | None = None,
    difficulty: float | tuple[float, float] | None = None,
    technique: Technique | str | None = None,
    size: int | None = None,
    box: Box | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[str | None], list[Status]]:
    """Make many puzzles, as `generate` does, side by side and on all cores.

    Args:
        n: How many.
        seed: Gives the same puzzles everywhere, to which a larger `n` only adds; None, new ones.
        symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
        clues: Exactly this many, or (fewest, most); by default, none can go, or with a
            symmetry no group of them.
        level: What `rate` is to say.
        difficulty: What `difficulty` is to say, or (lowest, highest).
        technique: The hardest that `explain` is to use; with `difficulty`, one that it uses.
        size: The board's side, from 4 to 16; by default 9.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

    Returns:
        `Batch(values, status)`, both lists. The values are strings with "." for a blank, or None
        where time ran out.

    Raises:
        Unattainable: No such puzzle exists, or none turned up with a bounded effort.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzles, _ = cydoku.generate_many(3, seed=1, clues=30)
        >>> [81 - puzzle.count(".") for puzzle in puzzles]
        [30, 30, 30]
    """

def hint(board: Puzzle, *, timeout: float | None = None) -> list[Step]:
    """The steps up to and including the next placement; none for a full grid.

    Args:
        board: The clues and what has been filled in, in any form that `solve` takes. A cell may
            hold a set of digits: the player's notes, to go on from.
        timeout: In seconds.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two digits clash.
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

@overload
def hint_many(
    boards: tuple[Any, ...],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[tuple[list[Step] | None, ...], tuple[Status, ...]]:
    """The next steps for each board of a batch, as `hint` gives them.

    Args:
        boards: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def hint_many(
    boards: _NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[NDArray[Any], NDArray[np.uint8]]:
    """The next steps for each board of a batch, as `hint` gives them.

    Args:
        boards: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def hint_many(
    boards: Array | _ArrowColumn,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[Any, Any]:
    """The next steps for each board of a batch, as `hint` gives them.

    Args:
        boards: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def hint_many(
    boards: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[list[Step] | None], list[Status]]:
    """The next steps for each board of a batch, as `hint` gives them.

    Args:
        boards: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

def minimize(
    puzzle: PuzzleT,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT:
    """Drop a puzzle's clues in reading order, while its solution stays unique.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        timeout: In seconds.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        A puzzle that needs all its clues, as the same kind of value.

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

@overload
def minimize_many(
    puzzles: tuple[_T, ...],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[tuple[_T | None, ...], tuple[Status, ...]]:
    """Drop the clues that each puzzle of a batch does not need, as `minimize` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def minimize_many(
    puzzles: _NumPyT,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[_NumPyT, NDArray[np.uint8]]:
    """Drop the clues that each puzzle of a batch does not need, as `minimize` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def minimize_many(
    puzzles: _ColumnT,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[_ColumnT, Any]:
    """Drop the clues that each puzzle of a batch does not need, as `minimize` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def minimize_many(
    puzzles: Iterable[_T],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[list[_T | None], list[Status]]:
    """Drop the clues that each puzzle of a batch does not need, as `minimize` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

def mistakes(
    puzzle: Puzzle, board: Puzzle, *, box: Box | None = None, symbols: Symbols | None = None
) -> list[tuple[int, int]]:
    """The (row, column) of each cell of a board that differs from its puzzle's solution.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        board: The game so far. Blanks are no mistakes, but notes that lack the right digit are.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: Either is malformed, or two of the puzzle's clues clash.
        NoSolution: The puzzle has no solution.
        MultipleSolutions: It has several.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.mistakes("34..2...1..2...3", "341.2...1..2...3")
        [(0, 2)]
    """

def rate(puzzle: Puzzle) -> Level:
    """The lowest level whose rules solve a puzzle. `difficulty` is finer, and slower.

    "simple"   naked singles
    "easy"     hidden singles too
    "medium"   locked candidates, naked and hidden pairs too
    "hard"     also removing any candidate that singles alone refute once it is assumed
    "extreme"  anything beyond

    Args:
        puzzle: Text, lists or an array, as for `solve`.

    Raises:
        InvalidPuzzle: It is malformed or not 9x9, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.rate(puzzle)
        'medium'
    """

@overload
def rate_many(
    puzzles: tuple[Any, ...],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[tuple[Level | None, ...], tuple[Status, ...]]:
    """The level of each puzzle of a batch, as `rate` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def rate_many(
    puzzles: _NumPyArray,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[NDArray[np.str_], NDArray[np.uint8]]:
    """The level of each puzzle of a batch, as `rate` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def rate_many(
    puzzles: Array | _ArrowColumn,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[Any, Any]:
    """The level of each puzzle of a batch, as `rate` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

@overload
def rate_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch[list[Level | None], list[Status]]:
    """The level of each puzzle of a batch, as `rate` gives it.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.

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

def read(
    source: str | os.PathLike[str] | IO[Any],
    *,
    column: str | int | None = None,
    format: InputFormat = "auto",
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Iterator[str]:
    """The puzzles of a file, lazily, each as a string on one line.

    A damaged puzzle keeps its place as a string that says "FILE:LINE: cause". Given that, `solve`
    raises InvalidPuzzle with the same words, and a batch has `Status.INVALID`.

    Args:
        source: A path or an open file: text, CSV, JSON, Parquet and more, perhaps compressed.
        column: The puzzle's column, by name or by number from 1.
        format: "text", "csv", "tsv", "markdown", "json", "jsonl" or "xml"; "auto" goes by the
            start.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        OSError: While iterating, if the file cannot be opened or read.
        UnreadableInput: While iterating, if it is binary or cut off, or has a record over 1 MB or
            no puzzle at all. The puzzles before the fault come first.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> import io
        >>> table = io.StringIO('{"id": 7, "puzzle": "34..2...1..2...3"}')
        >>> list(cydoku.read(table))
        ['34..2...1..2...3']
    """

def render(
    grid: Puzzle | Step | Sequence[Step] | None,
    format: Format = "pretty",
    *,
    puzzle: Puzzle | None = None,
    status: Status = Status.SOLVED,
    line: int = 1,
    color: bool = False,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> str:
    """A grid as `cydoku solve --format` prints it, or a picture of a grid or of steps.

    Args:
        grid: A puzzle or a solution; None for no solution, which shows the `status`. For "svg" and
            "html" it may also be pencil marks or a `Step`, and for "html" a list of steps.
        format: "line", "grid", "spaced", "pretty", "csv", "tsv", "jsonl", "svg" or "html" (a page).
        puzzle: Whose clues a picture tells from the filled cells; by default, the grid.
        status: A field of the tables.
        line: Likewise.
        color: Tell the clues apart in "pretty" too, with ANSI codes.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        The text, without a last newline or a CSV header.

    Raises:
        InvalidPuzzle: The grid is malformed. Clues that clash are shown as they are.
        ValueError: There is no such format, or it cannot show this.

    Example:
        >>> print(cydoku.render("34..2...1..2...3"))
        ┌─────┬─────┐
        │ 3 4 │ . . │
        │ 2 . │ . . │
        ├─────┼─────┤
        │ 1 . │ . 2 │
        │ . . │ . 3 │
        └─────┴─────┘
    """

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
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        The same kind of value as the puzzle.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.shuffle("34..2...1..2...3", seed=1)
        '...1.3.4.4..21..'
    """

@overload
def shuffle_many(
    puzzles: tuple[_T, ...],
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[tuple[_T | None, ...], tuple[Status, ...]]:
    """A random equivalent of each grid of a batch, as from `shuffle`.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        seed: Each transformation depends only on this and the place in the batch, so puzzles and
            their solutions stay pairs if both are shuffled with one seed.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def shuffle_many(
    puzzles: _NumPyT,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[_NumPyT, NDArray[np.uint8]]:
    """A random equivalent of each grid of a batch, as from `shuffle`.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        seed: Each transformation depends only on this and the place in the batch, so puzzles and
            their solutions stay pairs if both are shuffled with one seed.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def shuffle_many(
    puzzles: _ColumnT,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[_ColumnT, Any]:
    """A random equivalent of each grid of a batch, as from `shuffle`.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        seed: Each transformation depends only on this and the place in the batch, so puzzles and
            their solutions stay pairs if both are shuffled with one seed.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

@overload
def shuffle_many(
    puzzles: Iterable[_T],
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[list[_T | None], list[Status]]:
    """A random equivalent of each grid of a batch, as from `shuffle`.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        seed: Each transformation depends only on this and the place in the batch, so puzzles and
            their solutions stay pairs if both are shuffled with one seed.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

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

def solutions(
    puzzle: PuzzleT,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Iterator[PuzzleT]:
    """List all of a puzzle's solutions, smallest first, lazily and in constant memory.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        timeout: Seconds of search in all; the caller's time between two solutions does not count.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        An iterator, for one thread at a time. Each solution is the same kind of value as the
        puzzle.

    Raises:
        InvalidPuzzle: At once, if it is malformed or two clues clash.
        TimedOut: While iterating, if time runs out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> list(cydoku.solutions("12343412.1.3.3.1"))
        ['1234341221434321', '1234341241232341']
    """

def solve(
    puzzle: PuzzleT,
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT:
    """Solve one puzzle.

    Args:
        puzzle: Text in any form that a file may have, such as 81 digits with "." or "0" for a
            blank; rows or cells in lists; or an array. Sizes go from 4x4 to 16x16.
        mode: Of several solutions, "smallest" gives the one whose digits make the smallest number.
            "unique" insists that there is only one, and "any" stops at the first found.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: In seconds.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        The solution, as the same kind of value as the puzzle.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        NoSolution: It has no solution.
        MultipleSolutions: It has several, and the mode is "unique".
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = "8..........36......7..9.2...5...7.......4"
        >>> puzzle += "57.....1...3...1....68..85...1..9....4.."
        >>> cydoku.solve(puzzle)
        '812753649943682175675491283154237896369845721287169534521974368438526917796318452'
        >>> cydoku.solve([[3, 4, 0, 0], [2, 0, 0, 0], [1, 0, 0, 2], [0, 0, 0, 3]])
        [[3, 4, 2, 1], [2, 1, 3, 4], [1, 3, 4, 2], [4, 2, 1, 3]]
    """

@overload
def solve_many(
    puzzles: tuple[_T, ...],
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[tuple[_T | None, ...], tuple[Status, ...]]:
    """Solve a batch, hundreds of puzzles at once and on all cores.

    Args:
        puzzles: An iterable of what `solve` takes; a NumPy array or tensor of shape (N, 81) or (N,
            9, 9); or a pandas, Polars or Arrow column. All have one size.
        mode: Which of several solutions: the "smallest", none ("unique"), or "any".
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: A `concurrent.futures.Executor` to do the work instead, in chunks.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        solutions. A puzzle without one has None (in an array: zeros), and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> values, status = cydoku.solve_many(["34..2...1..2...3", "11.............."])
        >>> values
        ['3421213413424213', None]
        >>> [each.name for each in status]
        ['UNIQUE', 'INVALID']
    """

@overload
def solve_many(
    puzzles: _NumPyT,
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[_NumPyT, NDArray[np.uint8]]:
    """Solve a batch, hundreds of puzzles at once and on all cores.

    Args:
        puzzles: An iterable of what `solve` takes; a NumPy array or tensor of shape (N, 81) or (N,
            9, 9); or a pandas, Polars or Arrow column. All have one size.
        mode: Which of several solutions: the "smallest", none ("unique"), or "any".
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: A `concurrent.futures.Executor` to do the work instead, in chunks.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        solutions. A puzzle without one has None (in an array: zeros), and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> values, status = cydoku.solve_many(["34..2...1..2...3", "11.............."])
        >>> values
        ['3421213413424213', None]
        >>> [each.name for each in status]
        ['UNIQUE', 'INVALID']
    """

@overload
def solve_many(
    puzzles: _ColumnT,
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[_ColumnT, Any]:
    """Solve a batch, hundreds of puzzles at once and on all cores.

    Args:
        puzzles: An iterable of what `solve` takes; a NumPy array or tensor of shape (N, 81) or (N,
            9, 9); or a pandas, Polars or Arrow column. All have one size.
        mode: Which of several solutions: the "smallest", none ("unique"), or "any".
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: A `concurrent.futures.Executor` to do the work instead, in chunks.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        solutions. A puzzle without one has None (in an array: zeros), and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> values, status = cydoku.solve_many(["34..2...1..2...3", "11.............."])
        >>> values
        ['3421213413424213', None]
        >>> [each.name for each in status]
        ['UNIQUE', 'INVALID']
    """

@overload
def solve_many(
    puzzles: Iterable[_T],
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch[list[_T | None], list[Status]]:
    """Solve a batch, hundreds of puzzles at once and on all cores.

    Args:
        puzzles: An iterable of what `solve` takes; a NumPy array or tensor of shape (N, 81) or (N,
            9, 9); or a pandas, Polars or Arrow column. All have one size.
        mode: Which of several solutions: the "smallest", none ("unique"), or "any".
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: A `concurrent.futures.Executor` to do the work instead, in chunks.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        solutions. A puzzle without one has None (in an array: zeros), and its status says why.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> values, status = cydoku.solve_many(["34..2...1..2...3", "11.............."])
        >>> values
        ['3421213413424213', None]
        >>> [each.name for each in status]
        ['UNIQUE', 'INVALID']
    """

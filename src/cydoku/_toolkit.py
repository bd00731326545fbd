"""check, generate, minimize, canonical, shuffle and rate, each with its batch form.

The batch forms take `timeout`, `threads` and `executor` as `solve_many` does.
"""

from __future__ import annotations

from functools import partial
from operator import index

from cydoku._calls import grids_of, run_grids, run_one, transform_many, transform_one
from cydoku._formats.containers import open_container
from cydoku._formats.strings import list_statuses, unpack_strings
from cydoku._formats.symbols import CELLS, Entry
from cydoku._formats.values import read_value, spell
from cydoku._jobs.job import Grids
from cydoku._jobs.making import Generate, Minimize
from cydoku._jobs.toolkit import Canonical, Check, Rate, Shuffle, seed_for
from cydoku._outcomes import LEVELS, Batch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from concurrent.futures import Executor
    from typing import Any

    from cydoku._types import Level, Puzzle, PuzzleT, Symmetry


def check(puzzle: Puzzle, answer: object) -> bool:
    """Is the answer a valid full grid that keeps the clues? A malformed answer is just wrong.

    Raises InvalidPuzzle for the puzzle.
    """
    return bool(run_one(Check, read_value(puzzle), answer=read_value(answer))[0])


def check_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`check` for each puzzle and the answer in the same position."""
    container, given = open_container(puzzles), Grids(open_container(answers).cells)
    if len(container.cells) != CELLS * given.size:
        raise ValueError(f"got {len(container.cells) // CELLS} puzzles but {given.size} answers")
    results = run_grids(Check, grids_of(container, given), threads, timeout, executor)
    return Batch(container.choices(results, (False, True)), container.status(results))


def generate(
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | None = None,
    level: Level | None = None,
    timeout: float | None = None,
) -> str:
    """A puzzle with exactly one solution, as 81 characters with "." for a blank.

    seed: gives the same puzzle everywhere, the first of `generate_many`; None, a new one.
    symmetry: "none", "half-turn", "quarter-turn", "mirror" (left to right) or "diagonal".
    clues: exactly this many; by default, as few as uniqueness and the symmetry leave.
    level: what `rate` is to say of it.

    Raises a SudokuError that is also a ValueError if the request cannot be met, or is not met
    in 200,000 attempts; or TimedOut.
    """
    task = partial(Generate, seed_for(seed), symmetry, clues, level)
    return spell(run_one(task, Entry(1, bytes(CELLS)), timeout), ".")


def generate_many(
    n: int,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | None = None,
    level: Level | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """A list of `n` puzzles; see `generate`. With a seed, a larger `n` only adds to the list."""
    if index(n) < 0:
        raise ValueError(f"n must be at least 0, not {n}")
    task = partial(Generate, seed_for(seed), symmetry, clues, level)
    results = run_grids(task, Grids(bytes(CELLS * n)), threads, timeout, executor)
    puzzles = unpack_strings(None, results.values, results.status, results.answered, ".")
    return Batch(puzzles, list_statuses(results.status))


def minimize(puzzle: PuzzleT) -> PuzzleT:
    """Drop clues in reading order while the solution stays unique.

    Raises InvalidPuzzle, NoSolution or MultipleSolutions.
    """
    minimal: PuzzleT = transform_one(Minimize, puzzle)
    return minimal


def minimize_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`minimize` for a batch."""
    return transform_many(Minimize, puzzles, threads, timeout, executor)


def canonical(puzzle: PuzzleT) -> PuzzleT:
    """The equivalent grid whose 81 digits, with 0 for a blank, make the smallest number.

    Equivalent grids differ by transposition, swaps of bands, stacks, rows within a band and
    columns within a stack, and relabelling. Raises InvalidPuzzle.
    """
    form: PuzzleT = transform_one(Canonical, puzzle, blank="0")
    return form


def canonical_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`canonical` for a batch."""
    return transform_many(Canonical, puzzles, threads, timeout, executor, blank="0")


def shuffle(puzzle: PuzzleT, *, seed: int | None = None) -> PuzzleT:
    """A uniformly random equivalent grid; see `canonical`. Raises InvalidPuzzle."""
    shuffled: PuzzleT = transform_one(partial(Shuffle, seed_for(seed)), puzzle)
    return shuffled


def shuffle_many(
    puzzles: Iterable[Any],
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`shuffle` for a batch.

    Each transformation depends only on the seed and the place in the batch, so puzzles and
    their solutions stay pairs if both are shuffled with one seed.
    """
    return transform_many(partial(Shuffle, seed_for(seed)), puzzles, threads, timeout, executor)


def rate(puzzle: Puzzle) -> str:
    """The lowest level whose rules solve the puzzle.

    "simple": naked singles. "easy": hidden singles too. "medium": locked candidates, naked and
    hidden pairs too. "hard": also removing any candidate that singles alone refute once it is
    assumed. "extreme": anything beyond.

    Raises InvalidPuzzle, NoSolution or MultipleSolutions.
    """
    return LEVELS[run_one(Rate, read_value(puzzle))[0] - 1]


def rate_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`rate` for a batch."""
    container = open_container(puzzles)
    results = run_grids(Rate, grids_of(container), threads, timeout, executor)
    return Batch(container.choices(results, ("", *LEVELS)), container.status(results))

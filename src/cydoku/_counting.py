"""`count`, `count_many` and `solutions`."""

from __future__ import annotations

from functools import partial
from time import monotonic

from cydoku._calls import failure, grids_of, run_grids, run_one
from cydoku._formats.containers import open_container
from cydoku._formats.symbols import CELLS, Entry, find_clash
from cydoku._formats.values import read_value, write_value
from cydoku._jobs.job import Grids
from cydoku._jobs.solving import Count, Walk
from cydoku._outcomes import Batch, InvalidPuzzle, Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from concurrent.futures import Executor
    from typing import Any

    from cydoku._types import Engine, Puzzle, PuzzleT


def count(
    puzzle: Puzzle, limit: int | None, *, engine: Engine = "auto", timeout: float | None = None
) -> int:
    """The number of solutions, but no more than `limit`; None counts them all.

    Raises InvalidPuzzle or TimedOut.
    """
    value = run_one(partial(Count, limit, engine), read_value(puzzle), timeout)
    return memoryview(value).cast("Q")[0]


def count_many(
    puzzles: Iterable[Any],
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch:
    """`count` for a batch; see `solve_many`. A puzzle with no solution has the value 0."""
    container = open_container(puzzles)
    task = partial(Count, limit, engine)
    results = run_grids(task, grids_of(container), threads, timeout, executor)
    return Batch(container.counts(results), container.status(results))


def solutions(puzzle: PuzzleT, *, timeout: float | None = None) -> Iterator[PuzzleT]:
    """All solutions, smallest first, each as the same kind of value. Lazy, in constant memory.

    Raises InvalidPuzzle at once. Iterating raises TimedOut once the search has taken
    `timeout` seconds in all; time between two solutions in the caller's code does not count.
    """
    entry = read_value(puzzle)
    if problem := entry.problem or find_clash(entry.cells):
        raise InvalidPuzzle(problem)
    walk = Walk(Grids(entry.cells, entry.forbidden))
    walk.take(0, timeout)  # A bad timeout fails here.
    return _walk_through(walk, puzzle, entry, timeout)


def _walk_through(walk: Walk, puzzle: Any, entry: Entry, timeout: float | None) -> Iterator[Any]:
    while True:
        started = monotonic()
        cells, timed_out = walk.take(1, timeout)
        if timed_out:
            raise failure(Status.TIMED_OUT, entry.cells)
        if len(cells) < CELLS:
            return
        if timeout is not None:
            timeout = max(timeout - (monotonic() - started), 0)
        yield write_value(puzzle, entry, cells, None)

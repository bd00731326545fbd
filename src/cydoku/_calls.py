"""What all public functions do: read the input, run a job, and raise or wrap the outcome."""

from __future__ import annotations

from cydoku._formats.containers import Container, open_container
from cydoku._formats.symbols import Entry, why_invalid
from cydoku._formats.values import read_value, write_value
from cydoku._jobs.dispatch import run_on_executor
from cydoku._jobs.job import Grids, Results
from cydoku._outcomes import FAILURES, Batch, InvalidPuzzle, Status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from concurrent.futures import Executor
    from typing import Any

    from cydoku._jobs.dispatch import Task


def run_one(
    task: Task, entry: Entry, timeout: float | None = None, answer: Entry | None = None
) -> bytearray:
    """The value of one puzzle. This is where statuses become exceptions."""
    job = task()
    if entry.problem:
        raise InvalidPuzzle(entry.problem)
    answers = Grids(answer.cells) if answer else None
    results = job.run(Grids(entry.cells, entry.forbidden, answers), 1, timeout)
    if not results.answered >> results.status[0] & 1:
        raise failure(results.status[0], entry.cells)
    return results.values


def failure(status: int, cells: bytes) -> Exception:
    if status == Status.INVALID:
        return InvalidPuzzle(why_invalid(None, cells))
    error, message = FAILURES[status]
    return error(message)


def transform_one(
    task: Task, puzzle: Any, timeout: float | None = None, blank: str | None = None
) -> Any:
    """The grid that a task makes of a puzzle, as the same kind of value."""
    entry = read_value(puzzle)
    return write_value(puzzle, entry, run_one(task, entry, timeout), blank)


def run_grids(
    task: Task, grids: Grids, threads: int | None, timeout: float | None, executor: Executor | None
) -> Results:
    if executor is None:
        return task().run(grids, threads, timeout)
    return run_on_executor(task, grids, threads, timeout, executor)


def grids_of(container: Container, answers: Grids | None = None) -> Grids:
    forbidden = bytes(container.forbidden) if container.forbidden else None
    return Grids(container.cells, forbidden, answers)


def transform_many(
    task: Task,
    puzzles: Any,
    threads: int | None,
    timeout: float | None,
    executor: Executor | None,
    blank: str | None = None,
) -> Batch:
    container = open_container(puzzles)
    results = run_grids(task, grids_of(container), threads, timeout, executor)
    return Batch(container.grids(results, blank), container.status(results))

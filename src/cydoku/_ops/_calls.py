"""What all public functions do: read the input, run a job, and raise or wrap the outcome."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from time import monotonic

from cydoku._core.errors import FAILURES, InvalidPuzzle
from cydoku._core.kinds import Grid
from cydoku._core.status import Batch, Status
from cydoku._io.form import UNKNOWN, Form, form_like
from cydoku._run.dispatch import run_on_executor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from concurrent.futures import Executor
    from typing import Any

    from cydoku._core.puzzles import Puzzles
    from cydoku._core.results import Results
    from cydoku._run.dispatch import Task

NO_ANSWERS = object()


@cache
def _io(name: str) -> Any:
    """The command line reads no Python data, and starts sooner without those modules."""
    return import_module(f"cydoku._io.{name}")


def failure(status: int, puzzles: Puzzles) -> Exception:
    """This is where a status becomes an exception."""
    if status == Status.INVALID:
        clashing = puzzles.geometry.clashing_cells(bytes(puzzles))
        return InvalidPuzzle(puzzles.why_invalid(0), cells=clashing)
    error, message = FAILURES[status]
    return error(message)


def read_sound(puzzle: object, line: int = 1, form: Form = UNKNOWN) -> Puzzles:
    """It must be well formed, but its clues may clash."""
    puzzles: Puzzles = _io("values").read_value(puzzle, line, form)
    if problem := puzzles.problem(0):
        raise InvalidPuzzle(problem)
    return puzzles


def call_one(
    task: Task,
    puzzle: object,
    timeout: float | None = None,
    answer: object = NO_ANSWERS,
    threads: int | None = 1,
    form: Form = UNKNOWN,
) -> Any:
    """The value of one puzzle; a grid is the same kind of value as the puzzle."""
    job = task()
    puzzles = read_sound(puzzle, 1, form)
    if answer is not NO_ANSWERS:
        puzzles.answers = _io("values").read_value(answer, 1, form_like(puzzles, form))
    results = job.run(puzzles, threads, timeout)
    if not results.present[0]:
        raise failure(results.status[0], puzzles)
    if isinstance(results.kind, Grid):
        return _io("values").write_value(puzzle, puzzles, results)
    return _io("values").as_objects(results)[0]


def call_many(
    task: Task,
    batch: Any,
    timeout: float | None,
    threads: int | None,
    executor: Executor | None,
    answers: Any = NO_ANSWERS,
    form: Form = UNKNOWN,
) -> Batch:
    """Reading the batch counts towards the time limit, and stops at it."""
    deadline = float("inf") if timeout is None else monotonic() + timeout
    open_container = _io("containers").open_container
    container = open_container(batch, deadline, form)
    puzzles = container.puzzles
    if answers is not NO_ANSWERS:
        puzzles.answers = open_container(answers, deadline, form_like(puzzles, form)).puzzles
        if puzzles.size != puzzles.answers.size:
            raise ValueError(f"got {puzzles.size} puzzles but {puzzles.answers.size} answers")
    if timeout is not None and timeout > 0:
        timeout = max(deadline - monotonic(), 0)
    results = run_task(task, puzzles, timeout, threads, executor)
    if puzzles.size and results.status.count(Status.INVALID) == puzzles.size:
        warn_of_all("puzzle of the batch is invalid", puzzles)
    elif puzzles.answers and Status.SOLVED in results.status and puzzles.answers.are_malformed():
        warn_of_all("answer is malformed, and so counts as wrong", puzzles.answers)
    wrapped: Batch = container.wrap(results)
    return wrapped


def warn_of_all(what: str, puzzles: Puzzles) -> None:
    """That is more likely a mistake in loading them than a verdict on them."""
    import warnings

    warnings.warn(f"every {what}; the first: {puzzles.why_invalid(0)}", stacklevel=3)


def run_task(
    task: Task,
    puzzles: Puzzles,
    timeout: float | None,
    threads: int | None,
    executor: Executor | None,
) -> Results:
    if executor is None:
        return task().run(puzzles, threads, timeout)
    return run_on_executor(task, puzzles, threads, timeout, executor)

"""What all public functions do: read the input, run a job, and raise or wrap the outcome."""
from importlib import import_module
from time import monotonic

from cydoku._core.puzzles cimport Puzzles
from cydoku._core.results cimport Results
from cydoku._core.status cimport INVALID, NO_SOLUTION, SOLVED

from cydoku._core.errors import FAILURES, InvalidPuzzle
from cydoku._core.kinds import Grid, Steps
from cydoku._io.form import UNKNOWN, form_like
from cydoku._run.dispatch import run_on_executor

cdef object NO_ANSWERS = object()
cdef dict loaded = {}


cdef inline object io_module(str name):
    """The command line reads no Python data, and starts sooner without those modules."""
    return loaded.get(name) or loaded.setdefault(name, import_module(f"cydoku._io.{name}"))


def failure(status, Puzzles puzzles, kind=None):
    """This is where the status of one puzzle becomes an exception. kind: of what was asked for."""
    if status == INVALID:
        clashing = puzzles.geometry.clashing_cells(bytes(puzzles))
        return InvalidPuzzle(puzzles.why_invalid(0), cells=clashing)
    error, message = FAILURES[status]
    if status == NO_SOLUTION and (puzzles.has_marks(0) or isinstance(kind, Steps)):
        from cydoku._ops._blame import why_unsolvable
        message = why_unsolvable(puzzles)
    return error(message)


cpdef Puzzles read_sound(puzzle, line=1, form=UNKNOWN):
    """It must be well formed, but its clues may clash."""
    cdef Puzzles puzzles = io_module("values").read_value(puzzle, line, form)
    if puzzles.problems:
        raise InvalidPuzzle(puzzles.problem(0))
    return puzzles


def call_one(task, puzzle, timeout=None, answer=NO_ANSWERS, threads=1, form=UNKNOWN):
    """The value of one puzzle; a grid is the same kind of value as the puzzle."""
    job, values = task(), io_module("values")
    cdef Puzzles puzzles = read_sound(puzzle, 1, form)
    if answer is not NO_ANSWERS:
        puzzles.answers = values.read_value(answer, 1, form_like(puzzles, form))
    cdef Results results = job.run(puzzles, threads, timeout)
    if not results.has_value(0):
        raise failure(results.status[0], puzzles, results.kind)
    if isinstance(results.kind, Grid):
        return values.write_value(puzzle, puzzles, results)
    return values.as_objects(results)[0]


def call_many(task, batch, timeout, threads, executor, answers=NO_ANSWERS, form=UNKNOWN):
    """Reading the batch counts towards the time limit, and stops at it."""
    deadline = float("inf") if timeout is None else monotonic() + timeout
    open_container = io_module("containers").open_container
    container = open_container(batch, deadline, form)
    cdef Puzzles puzzles = container.puzzles
    if answers is not NO_ANSWERS:
        puzzles.answers = open_container(answers, deadline, form_like(puzzles, form)).puzzles
        if puzzles.size != puzzles.answers.size:
            raise ValueError(f"got {puzzles.size} puzzles but {puzzles.answers.size} answers")
    if timeout is not None and timeout > 0:
        timeout = max(deadline - monotonic(), 0)
    cdef Results results = run_task(task, puzzles, timeout, threads, executor)
    if puzzles.size and results.status.count(INVALID) == puzzles.size:
        warn_of_all("puzzle of the batch is invalid", puzzles)
    elif puzzles.answers and results.status.count(SOLVED) and puzzles.answers.are_malformed():
        warn_of_all("answer is malformed, and so counts as wrong", puzzles.answers)
    return container.wrap(results)


cdef warn_of_all(str what, Puzzles puzzles):
    """That is more likely a mistake in loading them than a verdict on them."""
    import warnings
    warnings.warn(f"every {what}; the first: {puzzles.why_invalid(0)}", stacklevel=1)


cpdef run_task(task, puzzles, timeout, threads, executor):
    if executor is None:
        return task().run(puzzles, threads, timeout)
    return run_on_executor(task, puzzles, threads, timeout, executor)

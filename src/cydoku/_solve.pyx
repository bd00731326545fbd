"""`solve` and `solve_many`. They are compiled because a plain string takes only a microsecond."""
from functools import partial

from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY
from libc.stdint cimport uint8_t, uint64_t

from cydoku._engines.batch cimport Puzzle, status_of
from cydoku._engines.cells cimport CELLS, INVALID, TIMED_OUT, is_valid
from cydoku._formats.plain cimport new_text, plain_text, read_plain, write_plain
from cydoku._jobs.solving cimport Method, Solve, method_for
from cydoku._jobs.supervisor cimport Supervisor, deadline_after, raise_if_interrupted, supervise

from cydoku._calls import failure, transform_many, transform_one
from cydoku._outcomes import Batch, Status


cdef enum:
    NOT_PLAIN = 255  # in place of a status
    FEW = 128  # a list of so few plain strings is not worth the set-up of a job


cdef tuple STATUSES = tuple(Status)
cdef object new_tuple = tuple.__new__


cdef inline object solve_plain(
    puzzle, Method* method, double deadline, uint8_t* cells, uint8_t* status
):
    """The solution of a plain string, or None with the reason in `status`."""
    cdef Supervisor supervisor
    cdef uint8_t solution[CELLS]
    cdef char symbols[CELLS]
    cdef const char* text = plain_text(puzzle)
    cdef uint64_t count
    status[0] = NOT_PLAIN
    if not (text and read_plain(text, cells, b".")):
        return None
    status[0] = INVALID
    if not is_valid(cells):
        return None
    supervise(&supervisor, deadline)
    with nogil:
        count = method.engine(Puzzle(cells, NULL), method.goal, solution, &supervisor.watch)
    raise_if_interrupted(&supervisor)
    status[0] = TIMED_OUT if supervisor.watch.stopped else status_of(count, method.goal)
    if not method.answered >> status[0] & 1:
        return None
    write_plain(solution, symbols, b".")
    if isinstance(puzzle, str):
        return new_text(symbols)
    return PyBytes_FromStringAndSize(symbols, CELLS)


def solve(puzzle, *, mode="smallest", engine="auto", timeout=None):
    """Solve one puzzle, and return the solution as the same kind of value.

    puzzle: text in any form that a file may have, nested or flat lists, or a NumPy array.
    mode: "smallest" gives the solution whose 81 digits make the smallest number, "unique"
        insists that there is only one, and "any" stops at the first one found.
    engine: "auto" for the fastest, or "classic" for plain backtracking.
    timeout: in seconds.

    Raises InvalidPuzzle, NoSolution, MultipleSolutions (in the mode "unique") or TimedOut.
    """
    cdef Method method = method_for(mode, engine)
    cdef uint8_t cells[CELLS]
    cdef uint8_t status
    solution = solve_plain(puzzle, &method, deadline_after(timeout), cells, &status)
    if solution is not None:
        return solution
    if status == NOT_PLAIN:
        return transform_one(partial(Solve, mode, engine), puzzle, timeout)
    raise failure(status, cells[:CELLS])


def solve_many(
    puzzles, *, mode="smallest", engine="auto", timeout=None, threads=None, executor=None
):
    """Solve a batch, and return `Batch(values, status)` in the same kind of container.

    A puzzle without an answer has None (in an array: zeros), and its status says why.

    puzzles: an iterable of what `solve` takes, a NumPy array, or a pandas, Polars or Arrow column.
    mode, engine: as for `solve`.
    timeout: seconds for the whole batch; the puzzles left over get Status.TIMED_OUT.
    threads: the most to use; by default one for each core that the process may use.
    executor: a concurrent.futures.Executor to do the work instead, `threads` chunks at a time.
    """
    if (
        type(puzzles) is list and len(<list>puzzles) <= FEW and engine == "auto"
        and timeout is None and executor is None and (threads is None or threads == 1)
    ):
        batch = solve_few(puzzles, method_for(mode, engine))
        if batch is not None:
            return batch
    return transform_many(partial(Solve, mode, engine), puzzles, threads, timeout, executor)


cdef object solve_few(list puzzles, Method method):
    """None unless all the puzzles are plain strings."""
    cdef list values = [], statuses = []
    cdef uint8_t cells[CELLS]
    cdef uint8_t status
    for puzzle in puzzles:
        values.append(solve_plain(puzzle, &method, INFINITY, cells, &status))
        if status == NOT_PLAIN:
            return None
        statuses.append(STATUSES[status])
        PyErr_CheckSignals()
    return new_tuple(Batch, (values, statuses))

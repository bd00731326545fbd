"""`solutions` and `cydoku solve --all`: every solution, smallest first."""
from functools import partial
from time import monotonic

from cpython.bytearray cimport PyByteArray_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.puzzles cimport ONE_LINE, Puzzles
from cydoku._core.results cimport Results
from cydoku._core.shape cimport Shape, fits_shape, lay_out
from cydoku._core.status cimport INVALID, MULTIPLE, TIMED_OUT, UNIQUE
from cydoku._engines.general cimport begin_walk, continue_walk, open_solver
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Puzzle
from cydoku._run.supervisor cimport Supervisor, deadline_after, raise_if_interrupted, supervise

from cydoku._core.kinds import Grid
from cydoku._io.form import form_of
from cydoku._io.values import read_value, write_value
from cydoku._ops._calls import failure
from cydoku._ops.solve import Solve


cdef enum:
    SOLUTIONS_PER_WRITE = 4096
    SOLVABLE = 1 << UNIQUE | 1 << MULTIPLE


cdef class Walk:
    """The solutions of the first of some puzzles. For one thread at a time."""

    cdef void* state
    cdef bint (*advance)(void* state, uint8_t* solution, Watch* watch) noexcept nogil
    cdef object kind

    def __cinit__(self, Puzzles puzzles not None):
        cdef Puzzle puzzle = Puzzle(puzzles.cells, puzzles.forbidden)
        cdef Shape shape
        self.kind = Grid(None, puzzles.area)
        if puzzles.area == CELLS:
            if not is_valid(puzzles.cells):
                raise failure(INVALID, puzzles)
            self.state = active_kernel().open_walk(puzzle)
            self.advance = active_kernel().continue_walk
        else:
            lay_out(&shape, puzzles.geometry.box_rows, puzzles.geometry.box_columns)
            if not fits_shape(&shape, puzzles.cells):
                raise failure(INVALID, puzzles)
            self.state, self.advance = open_solver(&shape), continue_walk
            if self.state:
                begin_walk(self.state, puzzle, NULL)
        if not self.state:
            raise MemoryError

    def __dealloc__(self):
        free(self.state)

    cdef tuple take(self, int64_t most, timeout, uint8_t status=MULTIPLE):
        """The next solutions, and whether time ran out before there were `most`."""
        cdef Supervisor supervisor
        cdef int64_t area = self.kind.width
        cdef bytearray solutions = PyByteArray_FromStringAndSize(NULL, area * most)
        cdef uint8_t* cells = solutions
        cdef int64_t found = 0
        supervise(&supervisor, deadline_after(timeout))
        with nogil:
            while found < most and self.advance(
                self.state, cells + area * found, &supervisor.watch
            ):
                found += 1
        raise_if_interrupted(&supervisor)
        del solutions[area * found:]
        results = Results(self.kind, solutions, bytearray([status]) * found, SOLVABLE)
        return results, supervisor.watch.stopped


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
    puzzles = read_value(puzzle, 1, form_of(box, symbols))
    cdef Walk walk = Walk(puzzles)
    deadline_after(timeout)  # A bad timeout fails here.

    def walk_through(timeout):
        while True:
            started = monotonic()
            found, timed_out = walk.take(1, timeout)
            if timed_out:
                raise failure(TIMED_OUT, puzzles)
            if not found:
                return
            if timeout is not None:
                timeout = max(timeout - (monotonic() - started), 0)
            yield write_value(puzzle, puzzles, found)

    return walk_through(timeout)


def list_solutions(command, chunk, dispatcher, printer):
    """Search each puzzle, and yield the writes to be made."""
    cdef Walk walk
    limit, area = command.options.limit, chunk.geometry.area
    for index in range(chunk.size):
        puzzle = chunk.take([index])
        status = Solve("unique", "auto").run(puzzle, 1, dispatcher.time_left()).status
        outcome = Results(Grid(None, area), bytearray(area), status, SOLVABLE)
        walk = Walk(puzzle) if outcome.present[0] else None
        listed = 0
        while walk is not None and listed != limit:
            most = min(SOLUTIONS_PER_WRITE, limit - listed) if limit else SOLUTIONS_PER_WRITE
            found, timed_out = walk.take(most, dispatcher.time_left(), status[0])
            yield partial(printer.write, repeated(puzzle, len(found), listed == 0), found)
            listed += len(found)
            if timed_out:
                status[0] = TIMED_OUT
            if len(found) < most:
                walk = None
        if walk is not None and walk.take(1, dispatcher.time_left())[0]:
            note = f"{puzzle.place(0)}: has more solutions than --limit {limit}"
            yield partial(printer.say, note)
        if not outcome.present[0]:
            yield partial(printer.write, repeated(puzzle, 1, listed == 0), outcome)
        yield partial(printer.tally, puzzle, outcome, command.outcomes(outcome))


cdef Puzzles repeated(Puzzles puzzle, int count, bint starts_list):
    """An empty line sets off each puzzle's list, and each block in it."""
    cdef Puzzles copies = puzzle.take([0] * count)
    cdef int copy
    for copy in range(count):
        copies.origins[copy].apart = puzzle.origin(0).shape != ONE_LINE or starts_list and not copy
    return copies

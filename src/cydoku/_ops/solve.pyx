"""`solve`: the smallest solution, or the only one, or any."""
from functools import partial

from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.stdlib cimport free

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.shape cimport MOST_CELLS, Shape, fits_shape, lay_out
from cydoku._core.status cimport INVALID, MULTIPLE, SOLVED, TIMED_OUT, UNIQUE
from cydoku._engines.classic cimport search_classic, search_classic_in
from cydoku._engines.general cimport open_solver, search_general
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Goal, Puzzle, Workload, settle_each, status_of
from cydoku._io.plain cimport new_text, plain_text, read_plain, write_plain
from cydoku._ops._sized cimport has_solver
from cydoku._run.job cimport Job
from cydoku._run.supervisor cimport Supervisor, deadline_after, raise_if_interrupted, supervise

from cydoku._core.kinds import GRID
from cydoku._core.puzzles import view
from cydoku._core.status import Batch, Status
from cydoku._io.form import form_of
from cydoku._ops._calls import call_many, call_one, failure
from cydoku._ops._command import ENGINE, LIMIT, BaseCommand, Option


cdef enum:
    NOT_PLAIN = 255  # in place of a status
    FEW = 128  # a list of so few plain strings is not worth the set-up of a job


cdef tuple STATUSES = tuple(Status)
cdef object new_tuple = tuple.__new__


cdef Method method_for(mode, engine) except *:
    cdef Method method
    method.valued = 1 << UNIQUE | 1 << MULTIPLE | 1 << SOLVED
    method.goal.limit = 2
    method.goal.smallest = False
    if mode == "smallest":
        method.goal.smallest = True
    elif mode == "unique":
        method.valued = 1 << UNIQUE
    elif mode == "any":
        method.goal.limit = 1
    else:
        raise ValueError(f"mode must be 'smallest', 'unique' or 'any', not {mode!r}")
    if engine == "auto":
        method.engine = active_kernel().search
    elif engine == "classic":
        method.engine = search_classic
    else:
        raise ValueError(f"engine must be 'auto' or 'classic', not {engine!r}")
    return method


cdef class Solve(Job):
    def __init__(self, mode, engine):
        self.method = method_for(mode, engine)
        self.kind, self.valued = GRID, self.method.valued

    cdef void work(self, Watch* watch) noexcept nogil:
        cdef Workload batch
        batch.queue = &self.queue
        batch.goal = self.method.goal
        batch.puzzles = self.puzzles.cells
        batch.forbidden = self.puzzles.forbidden
        batch.solutions = NULL if self.counting else self.values
        batch.counts = <uint64_t*>self.values if self.counting else NULL
        batch.status = self.status
        if self.method.engine == search_classic:
            settle_each(&batch, search_classic, watch)
        else:
            active_kernel().solve_batch(&batch, watch)

    cdef uint8_t compute_sized(
        self, int64_t index, const uint8_t* cells, uint8_t* value, void** solver, Watch* watch
    ) noexcept nogil:
        cdef Puzzle puzzle = Puzzle(cells, NULL)
        cdef Goal goal = self.method.goal
        cdef uint8_t* solution = NULL if self.counting else value
        cdef uint64_t count = 0
        if not self.accepts(cells):
            return INVALID
        if self.method.engine == search_classic:
            count = search_classic_in(self.shape, puzzle, goal, solution, watch)
        elif has_solver(self, solver, watch):
            count = search_general(solver[0], puzzle, goal, solution, watch)
        if self.counting:
            (<uint64_t*>value)[0] = count
        return status_of(count, goal)


cdef inline object solve_plain(
    puzzle, Method* method, double deadline, uint8_t* cells, uint8_t* status
):
    """The solution of a plain string, or None with the reason in `status`.

    It needs no job, which would cost more than the microsecond that an easy puzzle takes.
    """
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
    if not method.valued >> status[0] & 1:
        return None
    write_plain(solution, symbols, b".")
    if isinstance(puzzle, str):
        return new_text(symbols)
    return PyBytes_FromStringAndSize(symbols, CELLS)


cdef Shape SMALL[2]
lay_out(&SMALL[0], 2, 2)
lay_out(&SMALL[1], 2, 3)


cdef object solve_small(str puzzle, Method* method):
    """The same for a 4x4 or 6x6 that has an answer; all else goes the long way, for its error."""
    cdef Shape* shape = &SMALL[len(puzzle) != SMALL[0].area]
    cdef Supervisor supervisor
    cdef uint8_t cells[MOST_CELLS]
    cdef uint8_t solution[MOST_CELLS]
    cdef Puzzle board = Puzzle(&cells[0], NULL)
    cdef int cell
    if len(puzzle) != shape.area or "0" in puzzle and "." in puzzle:
        return None
    for cell in range(shape.area):
        cells[cell] = 0 if puzzle[cell] == "." else min(<unsigned>puzzle[cell] - c"0", 255)
    cdef void* solver = open_solver(shape) if fits_shape(shape, cells) else NULL
    if not solver:
        return None
    supervise(&supervisor, INFINITY)
    count = search_general(solver, board, method.goal, solution, &supervisor.watch)
    free(solver)
    raise_if_interrupted(&supervisor)
    if not method.valued >> status_of(count, method.goal) & 1:
        return None
    for cell in range(shape.area):
        solution[cell] += c"0"
    return (<char*>solution)[:shape.area].decode("ascii")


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
    cdef Method method = method_for(mode, engine)
    cdef uint8_t cells[CELLS]
    cdef uint8_t status = NOT_PLAIN
    if box is None and symbols is None:
        solution = solve_plain(puzzle, &method, deadline_after(timeout), cells, &status)
        if status == NOT_PLAIN and type(puzzle) is str and timeout is None and engine == "auto":
            solution = solve_small(puzzle, &method)
        if solution is not None:
            return solution
    if status == NOT_PLAIN:
        return call_one(partial(Solve, mode, engine), puzzle, timeout, form=form_of(box, symbols))
    raise failure(status, view(cells[:CELLS]))


def solve_many(
    puzzles: Iterable[Any],
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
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
    if (
        type(puzzles) is list and len(<list>puzzles) <= FEW and engine == "auto"
        and timeout is None and executor is None and (threads is None or threads == 1)
        and box is None and symbols is None
    ):
        batch = solve_few(puzzles, method_for(mode, engine))
        if batch is not None:
            return batch
    task = partial(Solve, mode, engine)
    return call_many(task, puzzles, timeout, threads, executor, form=form_of(box, symbols))


cdef object solve_few(list puzzles, Method method):
    """None unless all the puzzles are plain strings, and the first is valid."""
    cdef list values = [], statuses = []
    cdef uint8_t cells[CELLS]
    cdef uint8_t status
    for puzzle in puzzles:
        values.append(solve_plain(puzzle, &method, INFINITY, cells, &status))
        if status == NOT_PLAIN or status == INVALID and not statuses:
            return None
        statuses.append(STATUSES[status])
        PyErr_CheckSignals()
    return new_tuple(Batch, (values, statuses))


class Command(BaseCommand):
    summary = "solve puzzles; of several solutions, print the smallest"
    examples = (
        "puzzles.txt",
        "sudoku.csv -o solved.csv.gz",
        "--format pretty \\\n    "
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "--all --limit 10 open.txt",
    )
    job, column = Solve, "solution"
    job_options = (
        Option(
            "--mode",
            "of several solutions: print the smallest, fail, or print any",
            choices=("smallest", "unique", "any"),
        ),
        ENGINE,
    )
    own_options = (
        Option("--all", "print every solution, smallest first", action="store_true"),
        LIMIT,
    )

    def __init__(self, options):
        super().__init__(options)
        if not options.all and self.is_limit_chosen():
            raise ValueError("--limit goes with --all")
        if options.all and (
            options.mode != "smallest" or options.engine != "auto" or options.scheduler
        ):
            raise ValueError("--all cannot be combined with --mode, --engine or --scheduler")

    def start(self, chunk, dispatcher, printer):
        if not self.options.all:
            return super().start(chunk, dispatcher, printer)
        from cydoku._ops.solutions import list_solutions
        return list_solutions(self, chunk, dispatcher, printer)

    def closing_note(self, counts):
        several = counts[MULTIPLE]
        if several and self.options.mode == "smallest" and not self.options.all:
            have = "puzzle has" if several == 1 else "puzzles have"
            return f"{several} {have} several solutions; the smallest is given"
        return None

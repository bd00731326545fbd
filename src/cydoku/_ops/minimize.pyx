"""`minimize`: a puzzle without the clues that it does not need."""
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.status cimport INVALID, UNIQUE
from cydoku._engines.carving cimport Carving, carve
from cydoku._engines.general cimport search_general
from cydoku._engines.thinning cimport Thinning, check_uniqueness, draft_trial, thin_out
from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Goal, Puzzle, status_of
from cydoku._ops._sized cimport has_solver
from cydoku._ops._thinning cimport ThinningJob

from cydoku._io.form import form_of
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand


cdef class Minimize(ThinningJob):
    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil:
        cdef int offset, number, count = 0
        # A copy, since another thread may write to the caller's array.
        memcpy(thinning.trials, self.puzzles.grid(start), CELLS * size)
        check_uniqueness(thinning.trials[0], size, thinning.verdicts, watch)
        if watch.stopped:
            return
        for offset in range(size):
            if self.puzzles.has_marks(start + offset):
                self.status[start + offset] = INVALID
            elif thinning.verdicts[offset] != UNIQUE:
                self.status[start + offset] = thinning.verdicts[offset]
            else:
                draft_trial(thinning, count, offset)
                count += 1
        thin_out(thinning, count, watch)
        if not watch.stopped:
            for number in range(count):
                self.deliver(start, &thinning.drafts[number])

    cdef uint8_t compute_sized(
        self, int64_t index, const uint8_t* cells, uint8_t* value, void** solver, Watch* watch
    ) noexcept nogil:
        cdef Carving carving
        cdef Goal goal = Goal(2, False)
        cdef int cell
        if not self.accepts(cells) or not has_solver(self, solver, watch):
            return INVALID
        status = status_of(search_general(solver[0], Puzzle(cells, NULL), goal, NULL, watch), goal)
        if status == UNIQUE:
            carving.shape, carving.solver = self.shape, solver[0]
            carving.order_size, carving.fewest_clues = self.shape.area, 0
            for cell in range(self.shape.area):
                carving.order[cell] = carving.partner[cell] = cell
            memcpy(value, cells, self.shape.area)
            carve(&carving, value, watch)
        return status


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
    return call_one(Minimize, puzzle, timeout, form=form_of(box, symbols))


def minimize_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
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
    return call_many(Minimize, puzzles, timeout, threads, executor, form=form_of(box, symbols))


class Command(BaseCommand):
    summary = "drop clues in reading order while the solution stays unique"
    examples = ("puzzles.txt",)
    job, column, done = Minimize, "minimal", "minimized"

"""`minimize`: a puzzle without the clues that it does not need."""
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS
from cydoku._core.status cimport INVALID, UNIQUE
from cydoku._engines.carving cimport Carving, carve
from cydoku._engines.general cimport search_general
from cydoku._engines.thinning cimport MAX_DRAFTS, Draft, Thinning, check_uniqueness, thin_out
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
        cdef int64_t indexes[MAX_DRAFTS]
        cdef Draft* draft
        cdef int offset, cell, count = 0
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
                draft = &thinning.drafts[count]
                memcpy(draft.cells, thinning.trials[offset], CELLS)
                draft.order_size, draft.fewest_clues = CELLS, 0
                for cell in range(CELLS):
                    draft.order[cell] = cell
                indexes[count] = start + offset
                count += 1
        thin_out(thinning, count, watch)
        if not watch.stopped:
            for offset in range(count):
                self.deliver(indexes[offset], &thinning.drafts[offset])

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


def minimize(puzzle, *, timeout=None, box=None, symbols=None):
    """Drop clues in reading order while the solution stays unique.

    Raises InvalidPuzzle, NoSolution, MultipleSolutions or TimedOut.
    """
    return call_one(Minimize, puzzle, timeout, form=form_of(box, symbols))


def minimize_many(puzzles, *, timeout=None, threads=None, executor=None, box=None, symbols=None):
    """`minimize` for a batch; see `solve_many`."""
    return call_many(Minimize, puzzles, timeout, threads, executor, form=form_of(box, symbols))


class Command(BaseCommand):
    summary = "drop clues in reading order while the solution stays unique"
    examples = ("puzzles.txt",)
    job, column, done = Minimize, "minimal", "minimized"

"""`check`: is this the answer to that puzzle?"""
from libc.stdint cimport int64_t, uint8_t

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.puzzles cimport DAMAGED, Puzzles
from cydoku._core.results cimport Results
from cydoku._core.status cimport INVALID, SOLVED
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.kinds import Word
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand

VERDICT = Word(("wrong", "ok"), (False, True))


cdef class Check(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = VERDICT, 1 << SOLVED, 10

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        if puzzles.size and (puzzles.answers is None or puzzles.answers.size != puzzles.size):
            raise ValueError("there must be an answer for each puzzle")
        return Job.run(self, puzzles, threads, timeout)

    cdef bint accepts(self, int64_t index) noexcept nogil:
        """A right answer shows its puzzle to be valid, so that check is left to `compute`."""
        return not self.puzzles.has_marks(index)

    cdef uint8_t compute(self, int64_t index, uint8_t* value, Watch* watch) noexcept nogil:
        cdef const uint8_t* puzzle = self.puzzles.grid(index)
        cdef const uint8_t* answer = self.puzzles.answers.grid(index)
        cdef uint8_t faults = 0
        cdef int cell
        for cell in range(CELLS):
            faults |= (answer[cell] == 0) | ((puzzle[cell] != 0) & (puzzle[cell] != answer[cell]))
        value[0] = not faults and is_valid(answer)
        return SOLVED if value[0] or is_valid(puzzle) else INVALID


def check(puzzle, answer):
    """Is the answer a valid full grid that keeps the clues? A malformed answer is just wrong.

    Raises InvalidPuzzle for the puzzle.
    """
    return call_one(Check, puzzle, answer=answer)


def check_many(puzzles, answers, *, timeout=None, threads=None, executor=None):
    """`check` for each puzzle and the answer in the same position; see `solve_many`."""
    return call_many(Check, puzzles, timeout, threads, executor, answers)


class Command(BaseCommand):
    summary = "print ok or wrong for records that hold a puzzle and an answer"
    examples = ("sudoku.csv",)
    job, column = Check, "check"
    reads_answers = True

    def deliver(self, Puzzles puzzles, Results results, printer):
        def explain(index):
            is_malformed = puzzles.answers.grid(index)[0] == DAMAGED
            return f"the answer is {'missing or malformed' if is_malformed else 'wrong'}"

        super().deliver(puzzles, results, printer)
        is_fine = bytearray(results.values)
        cdef int64_t index
        for index in range(puzzles.size):  # A puzzle that was not checked has been reported.
            if not results.has_value(index):
                is_fine[index] = True
        printer.complain(puzzles, is_fine, explain)

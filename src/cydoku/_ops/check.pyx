"""`check`: is this the answer to that puzzle?"""
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.puzzles cimport Puzzles
from cydoku._core.results cimport Results
from cydoku._core.shape cimport MOST_CELLS, fits_shape
from cydoku._core.status cimport INVALID, SOLVED
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.kinds import Word
from cydoku._io.form import form_of
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import BaseCommand, Option
from cydoku._ops._command import column as as_column

VERDICT = Word(("wrong", "ok"), (False, True))


cdef class Check(Job):
    def __cinit__(self):
        self.kind, self.valued, self.ticks = VERDICT, 1 << SOLVED, 10

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        if puzzles.size and (puzzles.answers is None or puzzles.answers.size != puzzles.size):
            raise ValueError("there must be an answer for each puzzle")
        if puzzles.size and puzzles.answers.area != puzzles.area:
            raise InvalidPuzzle("the answers are boards of another size than the puzzles")
        return Job.run(self, puzzles, threads, timeout)

    cdef bint accepts(self, const uint8_t* cells) noexcept nogil:
        """A right answer shows its puzzle to be valid, so that check is left to `compute`."""
        return True

    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Watch* watch
    ) noexcept nogil:
        cdef uint8_t answer[CELLS]
        cdef uint8_t faults = 0
        cdef int cell
        memcpy(answer, self.puzzles.answers.grid(index), CELLS)
        for cell in range(CELLS):
            faults |= (answer[cell] == 0) | ((cells[cell] != 0) & (cells[cell] != answer[cell]))
        value[0] = not faults and is_valid(answer)
        return SOLVED if value[0] or is_valid(cells) else INVALID

    cdef uint8_t compute_sized(
        self, int64_t index, const uint8_t* cells, uint8_t* value, void** solver, Watch* watch
    ) noexcept nogil:
        cdef uint8_t answer[MOST_CELLS]
        cdef int cell
        memcpy(answer, self.puzzles.answers.grid(index), self.shape.area)
        value[0] = fits_shape(self.shape, answer)
        for cell in range(self.shape.area):
            value[0] &= answer[cell] != 0 and cells[cell] in (0, answer[cell])
        return SOLVED if fits_shape(self.shape, cells) else INVALID


def check(
    puzzle: Puzzle, answer: object, *, box: Box | None = None, symbols: Symbols | None = None
) -> bool:
    """Is the answer a valid full grid that keeps the puzzle's clues?

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        answer: In any of those forms. A malformed one is just wrong.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Raises:
        InvalidPuzzle: The puzzle is malformed, or two of its clues clash.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> puzzle = cydoku.generate(seed=1)
        >>> cydoku.check(puzzle, cydoku.solve(puzzle))
        True
        >>> cydoku.check(puzzle, "no idea")
        False
    """
    return call_one(Check, puzzle, answer=answer, form=form_of(box, symbols))


def check_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """Check an answer for each puzzle of a batch, as `check` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        answers: One for each puzzle, in the same order, in any such container.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are True or
        False. A puzzle that is invalid or timed out has None.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: There are not as many answers as puzzles, or an option is out of range.

    Example:
        >>> puzzles = cydoku.generate_many(3, seed=1).values
        >>> answers = cydoku.solve_many(puzzles).values
        >>> cydoku.check_many(puzzles, answers[::-1]).values
        [False, True, False]
    """
    return call_many(Check, puzzles, timeout, threads, executor, answers, form_of(box, symbols))


class Command(BaseCommand):
    summary = "print ok or wrong for records that hold a puzzle and an answer"
    examples = ("sudoku.csv", "puzzles.txt --answers predictions.jsonl --answer-column guess")
    job, column = Check, "check"
    lacks_formats = ("html",)
    own_options = (
        Option("--answers", "a file with an answer for each puzzle, in order", metavar="FILE"),
        Option("--answer-column", "the answer's column", type=as_column, metavar="COLUMN"),
    )
    reads_answers = True

    def outcomes(self, results):
        right = results.values.count(1)
        return {"ok": right, "wrong": results.present.count(1) - right}

    def deliver(self, Puzzles puzzles, Results results, printer):
        def explain(index):
            is_unread = puzzles.answers.part(index, index + 1).are_malformed()
            return f"the answer is {'missing or malformed' if is_unread else 'wrong'}"

        super().deliver(puzzles, results, printer)
        is_fine = bytearray(results.values)
        cdef int64_t index
        for index in range(puzzles.size):  # A puzzle that was not checked has been reported.
            if not results.has_value(index):
                is_fine[index] = True
        printer.complain(puzzles, is_fine, explain)

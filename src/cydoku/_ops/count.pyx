"""`count`: the number of solutions."""
from functools import partial
from operator import index as as_integer
from time import monotonic

from libc.stdint cimport UINT64_MAX, int64_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._core.puzzles cimport Puzzles
from cydoku._core.results cimport Results
from cydoku._core.status cimport MULTIPLE, NO_SOLUTION, TIMED_OUT
from cydoku._ops.solve cimport Solve
from cydoku._run.job cimport Job
from cydoku._run.supervisor cimport deadline_after

from cydoku._core import kinds
from cydoku._io.form import form_of
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import ENGINE, LIMIT, BaseCommand


cdef enum:
    FIRST_SOLUTIONS = 8192  # enumerating them takes about as long as the quickest count by bands
    SMALLEST_PART = 64


cdef class Count(Solve):
    cdef bint has_second_stage

    def __init__(self, limit, engine):
        if limit is not None and (limit := as_integer(limit)) < 1:
            raise ValueError(f"limit must be None or at least 1, not {limit!r}")
        Solve.__init__(self, "any", engine)
        self.method.goal.limit = UINT64_MAX if limit is None else min(limit, UINT64_MAX)
        self.has_second_stage = engine == "auto" and self.method.goal.limit > 2 * FIRST_SOLUTIONS
        self.counting = True
        self.kind = kinds.Count(limit)
        self.valued |= 1 << NO_SOLUTION

    cpdef Results run(self, Puzzles puzzles, threads=None, timeout=None):
        if not self.has_second_stage or puzzles.area != CELLS:
            return Job.run(self, puzzles, threads, timeout)
        if timeout is None or puzzles.size <= SMALLEST_PART:
            return self.run_stages(puzzles, threads, timeout)
        return self.run_in_parts(puzzles, threads, deadline_after(timeout))

    cdef Results run_stages(self, Puzzles puzzles, threads, timeout):
        self.method.goal.limit = FIRST_SOLUTIONS
        cdef Results results = Job.run(self, puzzles, threads, timeout)
        cdef const uint64_t* found = <uint64_t*>self.values
        cdef int64_t index
        large = [index for index in range(puzzles.size) if found[index] == FIRST_SOLUTIONS]
        if large:
            from cydoku._ops._by_bands import count_large
            counts, guesses = count_large(puzzles, large, self.kind.limit, threads, self.deadline)
            results.guesses += guesses
            enter_counts(results, large, counts)
        return results

    cdef Results run_in_parts(self, Puzzles puzzles, threads, double deadline):
        """Or the first stage of a large batch could use up the time, and nothing get a count."""
        cdef Results total = Job.run(self, puzzles.part(0, 0), threads, None)
        size = SMALLEST_PART
        while len(total) < puzzles.size:
            started = monotonic()
            part = puzzles.part(len(total), len(total) + size)
            job = Count(self.kind.limit, "auto")
            total.extend(job.run_stages(part, threads, max(deadline - started, 0)))
            size *= 4 if monotonic() - started < 0.1 else 1
        return total


cdef enter_counts(Results results, list indexes, list counts):
    if max([count or 0 for count in counts]) > UINT64_MAX:
        results.widen()
    width = results.kind.width
    for index, count in zip(indexes, counts):
        results.status[index] = TIMED_OUT if count is None else MULTIPLE
        results.values[width * index:width * (index + 1)] = (count or 0).to_bytes(width, "little")


def count(
    puzzle: Puzzle,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> int:
    """Count a puzzle's solutions, exactly, without listing them.

    Args:
        puzzle: Text, lists or an array, as for `solve`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: In seconds.
        threads: The most to use, if the count is large enough to gain; by default one for each
            core.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        Their number, but no more than `limit`; 0 if there is none.

    Raises:
        InvalidPuzzle: It is malformed, or two clues clash.
        TimedOut: Time ran out.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.count("." * 16, None)
        288
        >>> cydoku.count("." * 81, 1000)
        1000
    """
    task = partial(Count, limit, engine)
    return call_one(task, puzzle, timeout, threads=threads, form=form_of(box, symbols))


def count_many(
    puzzles: Iterable[Any],
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch:
    """Count the solutions of each puzzle of a batch, as `count` does.

    Args:
        puzzles: A list or other iterable, an array, or a column, as for `solve_many`.
        limit: Stop counting here; None counts them all.
        engine: "auto" for the fastest, or "classic" for plain backtracking.
        timeout: Seconds for the whole batch; what is left over gets `Status.TIMED_OUT`.
        threads: The most to use; by default one for each core.
        executor: Does the work instead, perhaps on other machines.
        box: A box's (rows, columns), if they are not the usual ones for the size.
        symbols: "1-9A-G", "A-P" or "0-F", if a board other than 9x9 does not show which.

    Returns:
        `Batch(values, status)`, in the puzzles' order and kind of container. The values are the
        counts. A puzzle that is invalid or timed out has None.

    Raises:
        InvalidPuzzle: The array or column as a whole has a wrong type or shape.
        TypeError: It is no batch, but a single text or a whole table.
        ValueError: An option is out of range, or none of its choices.

    Example:
        >>> cydoku.count_many(["34..2...1..2...3", "." * 16, "oops"], 100).values
        [1, 100, None]
    """
    task = partial(Count, limit, engine)
    return call_many(task, puzzles, timeout, threads, executor, form=form_of(box, symbols))


class Command(BaseCommand):
    summary = "count each puzzle's solutions"
    examples = ("puzzles.txt", "--limit 2 puzzles.txt    # 0, 1 or 2+")
    job, column = Count, "count"
    lacks_formats = ("html",)
    job_options = (LIMIT, ENGINE)

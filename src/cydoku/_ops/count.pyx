"""`count`: the number of solutions."""
from functools import partial
from operator import index as as_integer

from libc.stdint cimport UINT64_MAX

from cydoku._core.status cimport NO_SOLUTION
from cydoku._ops.solve cimport Solve

from cydoku._core import kinds
from cydoku._ops._calls import call_many, call_one
from cydoku._ops._command import ENGINE, LIMIT, BaseCommand


cdef class Count(Solve):
    def __init__(self, limit, engine):
        if limit is not None and (limit := as_integer(limit)) < 1:
            raise ValueError(f"limit must be None or at least 1, not {limit!r}")
        Solve.__init__(self, "any", engine)
        self.method.goal.limit = UINT64_MAX if limit is None else min(limit, UINT64_MAX)
        self.counting = True
        self.kind = kinds.Count(limit)
        self.valued |= 1 << NO_SOLUTION


def count(puzzle, limit, *, engine="auto", timeout=None):
    """The number of solutions, but no more than `limit`; None counts them all.

    Raises InvalidPuzzle or TimedOut.
    """
    return call_one(partial(Count, limit, engine), puzzle, timeout)


def count_many(puzzles, limit, *, engine="auto", timeout=None, threads=None, executor=None):
    """`count` for a batch; see `solve_many`. A puzzle with no solution has the value 0."""
    return call_many(partial(Count, limit, engine), puzzles, timeout, threads, executor)


class Command(BaseCommand):
    summary = "count each puzzle's solutions"
    examples = ("puzzles.txt", "--limit 2 puzzles.txt    # 0, 1 or 2+")
    job, column = Count, "count"
    job_options = (LIMIT, ENGINE)

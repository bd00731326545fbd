"""Counts the solutions of grids that have too many to enumerate.

Each grid is surveyed. Enumeration then gets a share of the time that the bands are forecast to
take, since a grid may look open and yet have few solutions. A cheap grid is one thread's task,
and a costly one is shared out by groups. It is a module of its own, so that only such a count
fills its engine's tables.
"""
cimport cython
from libc.stdint cimport INT64_MAX, UINT64_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.machine cimport fetch_and_add
from cydoku._core.puzzles cimport Puzzles
from cydoku._engines.band_plan cimport Plan, WideCount
from cydoku._engines.bands cimport Forecast, make_plan, survey_grid
from cydoku._engines.kernel cimport active_kernel
from cydoku._engines.watch cimport (
    NO_FAILURE, OUT_OF_MEMORY, TICKS_PER_POLL, Watch, fail, must_stop, required,
)
from cydoku._engines.workload cimport Goal, Puzzle, Queue, claim
from cydoku._run.job cimport Job

from cydoku._run.cores import checked_threads, useful_threads


cdef enum:
    TICKS_PER_SOLUTION = 30  # of enumeration
    TICKS_PER_SURVEY = 100_000
    MOST_TICKS_ALONE = 5_000_000
    MOST_MEMORY = 800_000_000  # for all threads together
    MOST_MEMORY_ALONE = 12_000_000  # for a cheap grid's workspace
    MEMORY_PER_GRID = 15_000_000  # its survey and its plan


cdef enum Outcome:
    UNFINISHED, COUNTED, COSTLY


cdef struct Allowance:  # the context of a Watch that also stops when its polls are used up
    Watch* watch
    double polls


cdef struct Entry:
    int64_t index
    WideCount total
    Outcome outcome


cdef bint is_used_up(void* context) noexcept nogil:
    """Answer a poll of an enumeration that has only a share of the time."""
    cdef Allowance* allowance = <Allowance*>context
    allowance.polls -= 1
    return must_stop(allowance.watch, TICKS_PER_POLL) or allowance.polls < 0


cdef inline bint has_reached(WideCount* total, WideCount limit) noexcept nogil:
    """Say whether a total has reached the limit.

    While other threads add to the total, it may be read as too low, but never as too high.
    """
    cdef int64_t low = fetch_and_add(&total.low, 0)
    cdef int64_t high = fetch_and_add(&total.high, 0) + (low >> 32)
    return high > limit.high or high == limit.high and <uint32_t>low >= limit.low


@cython.internal
cdef class Counting(Job):
    """What the two ways of counting by bands share."""
    cdef WideCount limit
    cdef Entry* entries

    cdef void sum_groups(
        self, const Plan* plan, Queue* groups, WideCount* total, Watch* watch
    ) noexcept nogil:
        """Add the counts of groups from the queue to the total, until none is left."""
        cdef void* workspace = required(malloc(plan.workspace), watch)
        cdef int64_t group, end
        cdef WideCount part
        if not workspace:
            return
        while not has_reached(total, self.limit):
            group = claim(groups, 1, &end)
            if group == end:
                break
            part = active_kernel().sum_group(plan, group, workspace, watch)
            if watch.stopped:
                self.cancel()
                break
            fetch_and_add(&total.high, part.high)
            fetch_and_add(&total.low, part.low)
        free(workspace)

    cdef void* survey(
        self, Entry* entry, uint8_t* cells, Puzzle* puzzle, Forecast* forecast, Watch* watch
    ) noexcept nogil:
        """Survey a grid, and forecast the cost of counting it.

        Return NULL if there is no memory, or if another thread has spoilt the caller's array.
        """
        memcpy(cells, self.puzzles.grid(entry.index), CELLS)
        puzzle.cells, puzzle.forbidden = cells, self.puzzles.marks(entry.index)
        return required(survey_grid(puzzle[0], forecast), watch) if is_valid(cells) else NULL


@cython.internal
cdef class ManyGrids(Counting):
    """Gives each thread whole grids, and marks those that are too costly for one thread."""
    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
        cdef int64_t index, end
        while not must_stop(watch, TICKS_PER_SURVEY):
            index = claim(&self.queue, 1, &end)
            if index == end:
                return
            self.entries[index].outcome = self.count(&self.entries[index], watch)

    cdef Outcome count(self, Entry* entry, Watch* watch) noexcept nogil:
        cdef uint8_t cells[CELLS]
        cdef Puzzle puzzle
        cdef Forecast forecast
        cdef Outcome outcome = COSTLY
        cdef void* survey = self.survey(entry, cells, &puzzle, &forecast, watch)
        if not survey:
            return UNFINISHED
        if self.enumerate(puzzle, &forecast, &entry.total, watch):
            outcome = COUNTED
        elif forecast.groups * forecast.ticks_per_group <= MOST_TICKS_ALONE:
            outcome = self.count_alone(make_plan(survey), &entry.total, watch)
        free(survey)
        return UNFINISHED if watch.stopped else outcome

    cdef bint enumerate(
        self, Puzzle puzzle, Forecast* forecast, WideCount* total, Watch* watch
    ) noexcept nogil:
        """Enumerate the solutions, and say whether that ended within its share of the time."""
        cdef double limit = self.limit.high * 4294967296.0 + self.limit.low
        cdef double groups = max(forecast.groups * min(limit / (forecast.solutions + 1), 1.0), 1.0)
        cdef double ticks = groups * forecast.ticks_per_group
        cdef Goal goal = Goal(UINT64_MAX, False)
        cdef Allowance allowance = Allowance(watch, ticks / TICKS_PER_POLL)
        cdef Watch paced = Watch(is_used_up, &allowance, 0, False, NO_FAILURE, 0)
        cdef uint64_t found
        allowance.polls *= 2 if limit * TICKS_PER_SOLUTION < ticks else 1.0 / 32
        if not self.limit.high >> 32:
            goal.limit = <uint64_t>self.limit.high << 32 | self.limit.low
        found = active_kernel().search(puzzle, goal, NULL, &paced)
        watch.guesses += paced.guesses
        if paced.failure:
            fail(watch, paced.failure)
        if not paced.stopped:
            total.high, total.low = found >> 32, <uint32_t>found
        return not paced.stopped

    cdef Outcome count_alone(self, Plan* plan, WideCount* total, Watch* watch) noexcept nogil:
        cdef Queue groups
        cdef Outcome outcome = COSTLY
        if required(plan, watch) and plan.workspace <= MOST_MEMORY_ALONE:
            groups.size, groups.claimed = plan.groups, 0
            self.sum_groups(plan, &groups, total, watch)
            outcome = COUNTED
        free(plan)
        return outcome


@cython.internal
cdef class OneGrid(Counting):
    """Shares the groups of one costly grid among all threads."""
    cdef Plan* plan

    def __dealloc__(self):
        free(self.plan)

    cdef int count(self, int threads) except -1:
        cdef uint8_t cells[CELLS]
        cdef Puzzle puzzle
        cdef Forecast forecast
        cdef Watch watch = Watch(NULL, NULL, 0, False, NO_FAILURE, 0)  # Nothing polls it.
        cdef void* survey
        with nogil:
            survey = self.survey(self.entries, cells, &puzzle, &forecast, &watch)
            self.plan = <Plan*>required(make_plan(survey), &watch) if survey else NULL
            free(survey)
        if watch.failure == OUT_OF_MEMORY:
            raise MemoryError
        if self.plan:
            self.share_out(self.plan.groups, min(threads, MOST_MEMORY // self.plan.workspace))
            if not self.cancelled or has_reached(&self.entries.total, self.limit):
                self.entries.outcome = COUNTED
        return 0

    cdef void work_on_nine(self, Watch* watch) noexcept nogil:
        self.sum_groups(self.plan, &self.queue, &self.entries.total, watch)


def count_large(Puzzles puzzles, list indexes, limit, threads, double deadline):
    """Return the counts of these puzzles, with None where time ran out; and the guesses made."""
    cdef bytearray memory = bytearray(len(indexes) * sizeof(Entry))
    cdef Entry* entries = <Entry*><char*>memory
    cdef ManyGrids many = ManyGrids()
    cdef OneGrid one
    cdef int64_t at
    threads = useful_threads(checked_threads(threads))
    many.puzzles, many.entries, many.deadline = puzzles, entries, deadline
    many.limit = WideCount(INT64_MAX, 0)
    if limit is not None and limit >> 32 < INT64_MAX:
        many.limit = WideCount(limit >> 32, limit & 0xFFFFFFFF)
    for at in range(len(indexes)):
        entries[at].index = indexes[at]
    many.share_out(len(indexes), min(threads, MOST_MEMORY // (MOST_MEMORY_ALONE + MEMORY_PER_GRID)))
    for at in range(len(indexes)):
        if entries[at].outcome == COSTLY:
            one = OneGrid()
            one.puzzles, one.entries, one.deadline = puzzles, entries + at, deadline
            one.limit = many.limit
            one.count(threads)
            if one.cancelled:
                break
    counts = [None] * len(indexes)
    for at in range(len(indexes)):
        if entries[at].outcome == COUNTED:
            total = (<object>entries[at].total.high << 32) + entries[at].total.low
            counts[at] = total if limit is None else min(total, limit)
    return counts, many.guesses

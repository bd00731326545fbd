"""A short search that asks only whether a grid has a solution, and learns from each dead end.

This is conflict-driven clause learning, as in SAT solvers. A step costs ten times what a guess
of the main search does, but it goes straight for the few cells that hide a contradiction, and
never refutes them twice. Lessons end with the probe; which candidates matter is remembered.
"""
from libc.stdint cimport int64_t, uint8_t, uint16_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS, box_of
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._engines.watch cimport Watch, must_stop

include "learning/trail.pxi"
include "learning/lessons.pxi"
include "learning/analysis.pxi"


cdef enum:
    FIRST_BUDGET = 32
    GROWTH = 3  # of the budget: steep, since a probe that falls short loses its lessons
    MOST_BUDGET = 1 << 20
    CONFLICTS_PER_RESTART = 128
    TICKS_PER_STEP = 150  # for choosing or learning; propagation counts its own
    NONE_OPEN = -1


cdef struct Memory:
    Trail trail
    Lessons lessons


cdef float SHARES[ALL_DIGITS + 1]  # of each option in a set
cdef int subset
for subset in range(1, ALL_DIGITS + 1):
    SHARES[subset] = 1.0 / count_bits(subset)


cdef void reset_prober(Prober* prober) noexcept nogil:
    memset(prober.activity, 0, sizeof(prober.activity))
    prober.bump = 1
    prober.budget = FIRST_BUDGET


cdef inline void age_activity(Prober* prober) noexcept nogil:
    """Later conflicts count for more. Rescaling rounds to whole numbers, to avoid denormals."""
    cdef int candidate
    prober.bump *= <float>1.05
    if prober.bump > <float>1e15:
        for candidate in range(CANDIDATES):
            prober.activity[candidate] = <int64_t>(prober.activity[candidate] * <float>1e-9)
        prober.bump *= <float>1e-9


cdef inline int choose(Trail* trail, Prober* prober) noexcept nogil:
    """The most active option of any constraint, for the number of options that it has left.

    Activity alone would miss that a digit has few places in a unit: 30 times the guesses.
    """
    cdef float score, best = 0
    cdef int constraint, left, candidate, rest, chosen = NONE_OPEN
    for constraint in range(CONSTRAINTS):
        left = rest = trail.left[constraint]
        if not left & (left - 1):
            continue
        while rest:
            candidate = OPTIONS[constraint][lowest_bit(rest)]
            score = (prober.activity[candidate] + <float>0.01) * SHARES[left]
            if score > best:
                best, chosen = score, candidate
            rest &= rest - 1
    return chosen


cdef Verdict search(Trail* trail, Lessons* lessons, Prober* prober, Watch* watch) noexcept nogil:
    cdef int conflict, candidate, cell, conflicts = 0
    while True:
        trail.ticks = TICKS_PER_STEP
        conflict = propagate(trail, lessons)
        prober.effort += trail.ticks
        if conflict != CONSISTENT and not trail.level:
            return REFUTED
        if must_stop(watch, trail.ticks):
            return UNDECIDED
        if conflict != CONSISTENT:
            conflicts += 1
            if conflicts > prober.budget or not has_room(lessons):
                prober.budget = min(GROWTH * prober.budget, <int>MOST_BUDGET)
                return UNDECIDED
            learn(trail, lessons, prober, conflict)
            age_activity(prober)
            if conflicts % CONFLICTS_PER_RESTART == 0:
                go_back(trail, 0)
            continue
        candidate = choose(trail, prober)
        if candidate == NONE_OPEN:
            for cell in range(CELLS):
                prober.solution[cell] = lowest_bit(trail.left[cell]) + 1
            return SOLVABLE
        watch.guesses += 1
        guess(trail, candidate)


cdef Verdict probe(Prober* prober, const uint16_t* cells, Watch* watch) noexcept nogil:
    """Search the grid that has these digit sets."""
    cdef Memory* memory = <Memory*>malloc(sizeof(Memory))
    cdef Verdict verdict
    cdef int fact
    prober.effort = 0
    if not memory:
        return UNDECIDED
    start_trail(&memory.trail, cells)
    memory.lessons.used = 0
    for fact in range(2 * CANDIDATES):
        memory.lessons.first[fact] = END
    verdict = search(&memory.trail, &memory.lessons, prober, watch)
    free(memory)
    return verdict

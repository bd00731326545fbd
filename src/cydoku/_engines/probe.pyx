"""A short search that asks only whether a grid has a solution, and learns where it may not.

It branches on the constraint with the fewest options for its weight, and a constraint gains
weight whenever it runs out of options. So each probe starts closer to a hidden contradiction
than the last. In constraint programming this is known as dom/wdeg with restarts.
"""
from libc.stdint cimport int64_t, uint16_t, uint64_t

from cydoku._core.cells cimport ALL_DIGITS, CELLS
from cydoku._engines.constraints cimport (
    CONSISTENT, CONSTRAINTS, Agenda, Options, assume, candidate_of, eliminate, set_options,
    take_singles,
)
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._engines.watch cimport Watch, must_stop


cdef enum:
    NONE_OPEN = -1
    TICKS_PER_GUESS = 100


cdef struct Level:
    Options options  # before the guess
    int candidate


# For a set of options: 0 if there is no choice, else in inverse proportion to its size.
cdef uint16_t TIGHTNESS[ALL_DIGITS + 1]
cdef int subset
for subset in range(ALL_DIGITS + 1):
    TIGHTNESS[subset] = 2520 // count_bits(subset) if subset & (subset - 1) else 0


cdef inline int choose(Options* options, Weights* weights) noexcept nogil:
    cdef uint64_t score, best = 0
    cdef int constraint
    for constraint in range(CONSTRAINTS):
        score = (<uint64_t>weights.failures[constraint] + 1) * TIGHTNESS[options.left[constraint]]
        best = max(best, score << 9 | constraint)
    if not best >> 9:
        return NONE_OPEN
    constraint = best & 511
    return candidate_of(constraint, lowest_bit(options.left[constraint]))


cdef Verdict probe(
    const uint16_t* cells, Weights* weights, int64_t budget, Watch* watch
) noexcept nogil:
    """Search the grid with these digit sets, for at most `budget` guesses."""
    cdef Level levels[CELLS]
    cdef Options options
    cdef Agenda agenda
    cdef int candidate, failed, depth = 0
    agenda.followed = CONSTRAINTS
    failed = set_options(&options, &agenda, cells)
    if failed == CONSISTENT:
        failed = take_singles(&options, &agenda)
    while True:
        while failed != CONSISTENT:
            weights.failures[failed] += 1
            if depth == 0:
                return REFUTED
            depth -= 1
            options = levels[depth].options
            agenda.size = 0
            failed = eliminate(&options, &agenda, levels[depth].candidate)
            if failed == CONSISTENT:
                failed = take_singles(&options, &agenda)
        candidate = choose(&options, weights)
        if candidate == NONE_OPEN:
            return SOLVABLE
        if budget == 0 or must_stop(watch, TICKS_PER_GUESS):
            return UNDECIDED
        budget -= 1
        watch.guesses += 1
        levels[depth].options = options
        levels[depth].candidate = candidate
        depth += 1
        failed = assume(&options, &agenda, candidate)

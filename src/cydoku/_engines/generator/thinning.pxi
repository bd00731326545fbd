# Drops clues while the solution stays unique: the heart of `minimize` and `generate`.
#
# One puzzle's checks depend on each other, but those of different puzzles do not. So each step
# gathers the next check of every puzzle into one batch for the lanes.

cdef void count_in_lanes(
    const uint8_t* puzzles, int count, uint64_t limit, uint8_t* status, uint64_t* counts,
    uint8_t* solutions, Watch* watch,
) noexcept nogil:
    """Count the solutions of some puzzles as a batch. `counts` and `solutions` may be NULL."""
    cdef Queue queue = Queue(count, 0, 0)
    cdef Workload batch = Workload(
        &queue, Goal(limit, False), puzzles, NULL, solutions, counts, status
    )
    active_kernel().solve_batch(&batch, watch)


cdef void solve_trials(Thinning* thinning, int count, Watch* watch) noexcept nogil:
    count_in_lanes(
        thinning.trials[0], count, 2, thinning.verdicts, NULL, thinning.solutions[0], watch
    )


cdef CandidatePuzzle* adopt_trial(Thinning* thinning, int number, int trial) noexcept nogil:
    """Make a trial the candidate puzzle of this number, to lose its clues in reading order."""
    cdef CandidatePuzzle* candidate = &thinning.candidates[number]
    cdef int cell
    memcpy(candidate.cells, thinning.trials[trial], CELLS)
    memcpy(candidate.solution, thinning.solutions[trial], CELLS)
    candidate.order_size, candidate.fewest_clues, candidate.source = CELLS, 0, trial
    for cell in range(CELLS):
        candidate.order[cell] = cell
    return candidate


cdef void adopt_at_random(
    Thinning* thinning, int number, int trial, Random* random, const Target* target
) noexcept nogil:
    """Make a trial a candidate puzzle, to lose clues in a random order, down to the target's."""
    cdef CandidatePuzzle* candidate = adopt_trial(thinning, number, trial)
    mix(random, &candidate.order[0], CELLS)
    candidate.fewest_clues = target.fewest_clues


cdef inline int digit_in(const CandidatePuzzle* candidate, int cell) noexcept nogil:
    return 1 << candidate.cells[cell] >> 1


cdef inline bint is_implied(CandidatePuzzle* candidate, const int* orbit, int size) noexcept nogil:
    """Say whether each of these cells would be a naked single without them.

    That spares half the checks.
    """
    cdef int index, cell, around
    cdef bint implied = True
    if size == 1:
        return used_around(&NINE, candidate.used, orbit[0]) == ALL_DIGITS
    for index in range(size):
        free_used(&NINE, candidate.used, orbit[index], digit_in(candidate, orbit[index]))
    for index in range(size):
        cell = orbit[index]
        around = used_around(&NINE, candidate.used, cell)
        implied &= around | digit_in(candidate, cell) == ALL_DIGITS
    for index in range(size):
        mark_used(&NINE, candidate.used, orbit[index], digit_in(candidate, orbit[index]))
    return implied


cdef inline void drop(CandidatePuzzle* candidate, const int* orbit, int size) noexcept nogil:
    cdef int index
    for index in range(size):
        free_used(&NINE, candidate.used, orbit[index], digit_in(candidate, orbit[index]))
        candidate.cells[orbit[index]] = 0
    candidate.clue_count -= size


cdef inline bint write_next_trial(
    Thinning* thinning, CandidatePuzzle* candidate, uint8_t* trial
) noexcept nogil:
    """Move on to the next orbit that needs a search. Returns False if none is left."""
    cdef int orbit[LARGEST_ORBIT]
    cdef int size, index
    while candidate.tried < candidate.order_size:
        size = find_orbit(&thinning.partner[0], candidate.order[candidate.tried], orbit)
        if candidate.cells[orbit[0]] and candidate.clue_count - size >= candidate.fewest_clues:
            if not is_implied(candidate, orbit, size):
                memcpy(trial, candidate.cells, CELLS)
                for index in range(size):
                    trial[orbit[index]] = 0
                return True
            drop(candidate, orbit, size)
        candidate.tried += 1
    return False


cdef inline bint is_past_simple(CandidatePuzzle* candidate, Watch* watch) noexcept nogil:
    """Say whether the puzzle has become too hard for the lowest level.

    One with many clues seldom has, so it is not worth the asking.
    """
    if candidate.clue_count > 36:
        return False
    return active_kernel().rate(candidate.cells, candidate.solution, SIMPLE, watch).level > SIMPLE


cdef void thin_out(Thinning* thinning, int candidate_count, Watch* watch) noexcept nogil:
    """Try each puzzle's orbits once, in its order. A clue that is needed once stays needed."""
    cdef CandidatePuzzle* candidate
    cdef int orbit[LARGEST_ORBIT]
    cdef int index, trial_count
    for index in range(candidate_count):
        candidate = &thinning.candidates[index]
        candidate.tried, candidate.clue_count = 0, count_clues(candidate.cells, CELLS)
        note_used(&NINE, candidate.used, candidate.cells)
    while True:
        trial_count = 0
        for index in range(candidate_count):
            candidate = &thinning.candidates[index]
            if write_next_trial(thinning, candidate, thinning.trials[trial_count]):
                thinning.owners[trial_count] = index
                trial_count += 1
        count_in_lanes(thinning.trials[0], trial_count, 2, thinning.verdicts, NULL, NULL, watch)
        if watch.stopped or not trial_count:
            return
        for index in range(trial_count):
            candidate = &thinning.candidates[thinning.owners[index]]
            if thinning.verdicts[index] == UNIQUE:
                size = find_orbit(&thinning.partner[0], candidate.order[candidate.tried], orbit)
                drop(candidate, orbit, size)
                if thinning.stay_simple and is_past_simple(candidate, watch):
                    candidate.tried = candidate.order_size
            candidate.tried += 1

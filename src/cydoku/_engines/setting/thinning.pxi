# Drops clues while the solution stays unique: the heart of `minimize` and `generate`.
#
# One puzzle's checks depend on each other, but those of different puzzles do not. So each step
# gathers the next check of every draft into one batch for the lanes.

cdef void count_in_lanes(
    const uint8_t* puzzles, int count, uint64_t limit, uint8_t* status, uint64_t* counts,
    uint8_t* solutions, Watch* watch,
) noexcept nogil:
    """The counts and the solutions may be NULL."""
    cdef Queue queue = Queue(count, 0, 0)
    cdef Workload batch = Workload(
        &queue, Goal(limit, False), puzzles, NULL, solutions, counts, status
    )
    active_kernel().solve_batch(&batch, watch)


cdef void solve_trials(Thinning* thinning, int count, Watch* watch) noexcept nogil:
    count_in_lanes(
        thinning.trials[0], count, 2, thinning.verdicts, NULL, thinning.solutions[0], watch
    )


cdef Draft* draft_trial(Thinning* thinning, int number, int trial) noexcept nogil:
    """Make a trial the draft of this number, to lose all the clues it can in reading order."""
    cdef Draft* draft = &thinning.drafts[number]
    cdef int cell
    memcpy(draft.cells, thinning.trials[trial], CELLS)
    memcpy(draft.solution, thinning.solutions[trial], CELLS)
    draft.order_size, draft.fewest_clues, draft.source = CELLS, 0, trial
    for cell in range(CELLS):
        draft.order[cell] = cell
    return draft


cdef void draft_at_random(
    Thinning* thinning, int number, int trial, Random* random, const Wish* wish
) noexcept nogil:
    """The same in a random order, and only down to the wished number."""
    cdef Draft* draft = draft_trial(thinning, number, trial)
    mix(random, &draft.order[0], CELLS)
    draft.fewest_clues = wish.fewest_clues


cdef inline int digit_in(const Draft* draft, int cell) noexcept nogil:
    return 1 << draft.cells[cell] >> 1


cdef inline bint is_implied(Draft* draft, const int* orbit, int size) noexcept nogil:
    """Would each of these cells be a naked single without them? That spares half the checks."""
    cdef int index, cell
    cdef bint implied = True
    if size == 1:
        return used_around(&NINE, draft.used, orbit[0]) == ALL_DIGITS
    for index in range(size):
        free_used(&NINE, draft.used, orbit[index], digit_in(draft, orbit[index]))
    for index in range(size):
        cell = orbit[index]
        implied &= used_around(&NINE, draft.used, cell) | digit_in(draft, cell) == ALL_DIGITS
    for index in range(size):
        mark_used(&NINE, draft.used, orbit[index], digit_in(draft, orbit[index]))
    return implied


cdef inline void drop(Draft* draft, const int* orbit, int size) noexcept nogil:
    cdef int index
    for index in range(size):
        free_used(&NINE, draft.used, orbit[index], digit_in(draft, orbit[index]))
        draft.cells[orbit[index]] = 0
    draft.clue_count -= size


cdef inline bint write_next_trial(Thinning* thinning, Draft* draft, uint8_t* trial) noexcept nogil:
    """Move on to the next orbit that needs a search. False if the draft is finished."""
    cdef int orbit[LARGEST_ORBIT]
    cdef int size, index
    while draft.tried < draft.order_size:
        size = find_orbit(&thinning.partner[0], draft.order[draft.tried], orbit)
        if draft.cells[orbit[0]] and draft.clue_count - size >= draft.fewest_clues:
            if not is_implied(draft, orbit, size):
                memcpy(trial, draft.cells, CELLS)
                for index in range(size):
                    trial[orbit[index]] = 0
                return True
            drop(draft, orbit, size)
        draft.tried += 1
    return False


cdef inline bint is_past_simple(Draft* draft, Watch* watch) noexcept nogil:
    """A draft with more clues seldom is, so it is not worth the asking."""
    if draft.clue_count > 36:
        return False
    return active_kernel().rate(draft.cells, draft.solution, SIMPLE, watch).level > SIMPLE


cdef void thin_out(Thinning* thinning, int draft_count, Watch* watch) noexcept nogil:
    """Try each draft's orbits once, in its order. A clue that is needed once stays needed."""
    cdef Draft* draft
    cdef int orbit[LARGEST_ORBIT]
    cdef int index, trial_count
    for index in range(draft_count):
        draft = &thinning.drafts[index]
        draft.tried, draft.clue_count = 0, count_clues(draft.cells, CELLS)
        note_used(&NINE, draft.used, draft.cells)
    while True:
        trial_count = 0
        for index in range(draft_count):
            if write_next_trial(thinning, &thinning.drafts[index], thinning.trials[trial_count]):
                thinning.owners[trial_count] = index
                trial_count += 1
        count_in_lanes(thinning.trials[0], trial_count, 2, thinning.verdicts, NULL, NULL, watch)
        if watch.stopped or not trial_count:
            return
        for index in range(trial_count):
            draft = &thinning.drafts[thinning.owners[index]]
            if thinning.verdicts[index] == UNIQUE:
                size = find_orbit(&thinning.partner[0], draft.order[draft.tried], orbit)
                drop(draft, orbit, size)
                if thinning.stay_simple and is_past_simple(draft, watch):
                    draft.tried = draft.order_size
            draft.tried += 1

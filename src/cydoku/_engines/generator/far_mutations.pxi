# Mutations towards the hardest puzzles, such that different seeds do not get the same solution.
#
# A rating over 9 is costly, and a few moves often keep the specimen's solution. Nor do many moves
# settle it: such puzzles gather on few solution grids, where long series of mutations meet again.
# So solutions are dealt into SHARES by a hash of their minlex form, and a series ends only in its
# seed's share.

cdef enum:
    SHARES = 8
    FEWEST_FAR_MOVES = 8  # each to a solution that the series has not had
    FAR_PATIENCE = 20  # rounds without a move

    # On its way, it may pass through slightly easier puzzles. Both numbers are in tenths.
    DIP = 2
    LOWEST_ON_THE_WAY = 90


cdef inline int share_of(const uint8_t* canonical) noexcept nogil:
    cdef uint64_t digest = 0
    cdef int cell
    for cell in range(CELLS):
        digest = (digest + canonical[cell]) * 0x9E3779B97F4A7C15ULL
    return (digest >> 32) % SHARES


cdef inline bint is_extreme(
    const uint8_t* cells, const uint8_t* solution, Watch* watch
) noexcept nogil:
    return active_kernel().rate(cells, solution, EXTREME, watch).level == EXTREME


cdef inline bint is_on_the_way(
    Judge* judge, const uint8_t* cells, const uint8_t* solution
) noexcept nogil:
    """Test only a lower bound, which spares the costliest part of rating."""
    cdef int too_low = max(judge.target.lowest - DIP, <int>LOWEST_ON_THE_WAY) - 1
    cdef Inquiry inquiry = Inquiry(Puzzle(cells, NULL), solution, too_low, False, False)
    return logic_engine().reason(judge.workspace, inquiry, judge.watch).tenths > too_low


cdef bint mutate_far(
    uint8_t* puzzle, uint64_t seed, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil:
    """Mutate a specimen until it meets the target. Returns False at a dead end."""
    cdef Watch* watch = judge.watch
    cdef uint8_t* visited = <uint8_t*>required(malloc((MOST_MOVES + 1) * CELLS), watch)
    cdef uint8_t solution[CELLS]
    cdef uint8_t* canonical
    cdef CandidatePuzzle* candidate
    cdef bint may_end, has_arrived = False, stays_extreme = False
    cdef int index, made = 0, idle = 0
    cdef int astray = clues_astray(&judge.target, count_clues(puzzle, CELLS))
    active_kernel().search(Puzzle(puzzle, NULL), Goal(1, False), solution, watch)
    if not watch.stopped:
        find_canonical(solution, visited, watch)
        # That is far quicker to test than a rating, and rejects most neighbours.
        stays_extreme = is_extreme(puzzle, solution, watch)
    while idle < FAR_PATIENCE and made < MOST_MOVES and not (has_arrived or watch.stopped):
        idle, canonical = idle + 1, visited + CELLS * (made + 1)
        for index in range(thin_mutants(puzzle, random, thinning, judge)):
            candidate = &thinning.candidates[index]
            if watch.stopped or clues_astray(&judge.target, candidate.clue_count) > astray:
                continue
            if stays_extreme and not is_extreme(candidate.cells, candidate.solution, watch):
                continue
            find_canonical(candidate.solution, canonical, watch)
            if watch.stopped or is_among(canonical, visited, made + 1):
                continue
            if not is_on_the_way(judge, candidate.cells, candidate.solution):
                continue
            memcpy(puzzle, candidate.cells, CELLS)
            made, idle, astray = made + 1, 0, clues_astray(&judge.target, candidate.clue_count)
            may_end = made >= FEWEST_FAR_MOVES and not astray
            if may_end and share_of(canonical) == seed % SHARES:
                has_arrived = is_as_hard_as_target(judge, candidate.cells, candidate.solution)
            break
    free(visited)
    return has_arrived and not watch.stopped

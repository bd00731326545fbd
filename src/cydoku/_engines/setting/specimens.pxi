# To hard puzzles: from one that is as hard as wished, swap a few clues again and again.

cdef enum:
    MUTANTS = 1024  # in a round; few of them have one solution
    PATIENCE = 60  # rounds without a move
    MOST_MOVES = 200
    LOWEST_FOR_FAR_WALKS = 90  # in tenths


cdef void mutate(uint8_t* cells, Random* random) noexcept nogil:
    """Drop one or two clues, and try to add about as many others."""
    cdef int cell, digit, drops = 1 + below(random, 2), wanted = drops + below(random, 2)
    for _ in range(drops):
        cell = below(random, CELLS)
        while not cells[cell]:
            cell = below(random, CELLS)
        cells[cell] = 0
    for _ in range(10 * wanted):
        cell, digit = below(random, CELLS), 1 + below(random, 9)
        if wanted and not cells[cell] and free_digits(&NINE, cells, cell, True) >> digit - 1 & 1:
            cells[cell] = digit
            wanted -= 1


cdef int draft_neighbours(
    const uint8_t* puzzle, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil:
    """Make and thin out those of a round's mutants that have one solution, and count them."""
    cdef int index, count = 0
    for index in range(MUTANTS):
        memcpy(thinning.trials[index], puzzle, CELLS)
        mutate(thinning.trials[index], random)
    solve_trials(thinning, MUTANTS, judge.watch)
    if must_stop(judge.watch, 10 * MUTANTS):
        return 0
    for index in range(MUTANTS):
        if thinning.verdicts[index] == UNIQUE:
            draft_at_random(thinning, count, index, random, &judge.wish)
            count += 1
    thin_out(thinning, count, judge.watch)
    return count


cdef bint is_among(const uint8_t* puzzle, const uint8_t* others, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        if not memcmp(puzzle, others + CELLS * index, CELLS):
            return True
    return False


cdef inline bint is_extreme(
    const uint8_t* cells, const uint8_t* solution, Watch* watch
) noexcept nogil:
    return active_kernel().rate(cells, solution, EXTREME, watch).level == EXTREME


cdef inline bint is_hard_enough(
    Judge* judge, const uint8_t* cells, const uint8_t* solution
) noexcept nogil:
    """Test only the lowest rating that is wished, which spares the costliest part of rating."""
    cdef int too_low = max(judge.wish.lowest, <int>LOWEST_FOR_FAR_WALKS) - 1
    cdef Inquiry inquiry = Inquiry(Puzzle(cells, NULL), solution, too_low, False, False)
    return logic_engine().reason(judge.workspace, inquiry, judge.watch).tenths > too_low


cdef bint walk_away(
    uint8_t* puzzle, int moves, bint leaves_solutions, Random* random, Thinning* thinning,
    Judge* judge,
) noexcept nogil:
    """From a puzzle as hard as wished, through others only, and never back.

    It goes on past `moves` until the number of clues is right too. False at a dead end.
    leaves_solutions: each move must lead to a new solution, and all the moves must be made. Only
        the last must then meet the whole wish.
    """
    cdef uint8_t* visited = <uint8_t*>required(malloc((MOST_MOVES + 1) * CELLS), judge.watch)
    cdef uint8_t mark[CELLS]  # what tells a visit: the puzzle, or its solution's canonical form
    cdef Draft* draft
    cdef bint is_accepted
    cdef bint stays_extreme = False  # That is far quicker to test than a rating, and rejects most.
    cdef int index, made = 0, idle = 0
    cdef int astray = clues_astray(&judge.wish, count_clues(puzzle, CELLS))
    if not visited:
        return False
    memcpy(visited, puzzle, CELLS)
    if leaves_solutions:
        active_kernel().search(Puzzle(puzzle, NULL), Goal(1, False), mark, judge.watch)
        if not judge.watch.stopped:
            find_canonical(mark, visited, judge.watch)
            stays_extreme = is_extreme(puzzle, mark, judge.watch)
    while (made < moves or astray) and not judge.watch.stopped:
        if idle == PATIENCE or made == MOST_MOVES:
            break
        idle += 1
        for index in range(draft_neighbours(puzzle, random, thinning, judge)):
            draft = &thinning.drafts[index]
            if stays_extreme and not is_extreme(draft.cells, draft.solution, judge.watch):
                continue
            if leaves_solutions:
                find_canonical(draft.solution, mark, judge.watch)
            else:
                memcpy(mark, draft.cells, CELLS)
            if judge.watch.stopped:
                break
            if clues_astray(&judge.wish, draft.clue_count) > astray:
                continue
            if is_among(mark, visited, made + 1):
                continue
            if leaves_solutions and made + 1 < moves:
                is_accepted = is_hard_enough(judge, draft.cells, draft.solution)
            else:
                is_accepted = is_as_hard_as_wished(judge, draft.cells, draft.solution)
            if is_accepted:
                made, idle, astray = made + 1, 0, clues_astray(&judge.wish, draft.clue_count)
                memcpy(puzzle, draft.cells, CELLS)
                memcpy(visited + CELLS * made, mark, CELLS)
                break
    free(visited)
    return made >= (moves if leaves_solutions else 1) and not astray and not judge.watch.stopped

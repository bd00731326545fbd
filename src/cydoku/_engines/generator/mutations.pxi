# Mutations of hard puzzles: from one that meets the target, swap a few clues again and again.

cdef enum:
    MUTANTS = 1024  # in a round; few of them have one solution
    PATIENCE = 60  # rounds without a move
    MOST_MOVES = 200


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


cdef int thin_mutants(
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
            adopt_at_random(thinning, count, index, random, &judge.target)
            count += 1
    thin_out(thinning, count, judge.watch)
    return count


cdef bint is_among(const uint8_t* puzzle, const uint8_t* others, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        if not memcmp(puzzle, others + CELLS * index, CELLS):
            return True
    return False


cdef bint mutate_away(
    uint8_t* puzzle, int moves, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil:
    """Mutate a puzzle that meets the target, through other such puzzles only, and never back.

    It goes on past `moves` until the number of clues is right too. Returns False at a dead end.
    """
    cdef uint8_t* visited = <uint8_t*>required(malloc((MOST_MOVES + 1) * CELLS), judge.watch)
    cdef CandidatePuzzle* candidate
    cdef int index, made = 0, idle = 0
    cdef int astray = clues_astray(&judge.target, count_clues(puzzle, CELLS))
    if not visited:
        return False
    memcpy(visited, puzzle, CELLS)
    while (made < moves or astray) and not judge.watch.stopped:
        if idle == PATIENCE or made == MOST_MOVES:
            break
        idle += 1
        for index in range(thin_mutants(puzzle, random, thinning, judge)):
            candidate = &thinning.candidates[index]
            if judge.watch.stopped:
                break
            if (
                clues_astray(&judge.target, candidate.clue_count) <= astray
                and not is_among(candidate.cells, visited, made + 1)
                and is_as_hard_as_target(judge, candidate.cells, candidate.solution)
            ):
                made, idle, astray = made + 1, 0, clues_astray(&judge.target, candidate.clue_count)
                memcpy(puzzle, candidate.cells, CELLS)
                memcpy(visited + CELLS * made, puzzle, CELLS)
                break
    free(visited)
    return made > 0 and not astray and not judge.watch.stopped

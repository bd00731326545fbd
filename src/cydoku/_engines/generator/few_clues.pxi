# To few clues: exchange one clue for another in every way, {-1+1}, and thin out what has one
# solution. Now and then a second clue can then go, {-2+1}. The puzzles with the fewest are always
# tried next.
#
# Most exchanges need no search. If two solutions of the puzzle without the old clue have the new
# one, it has several; and each search gives a solution that settles others in this way.

cdef enum:
    MOST_CLUES = 32  # of a puzzle that is kept
    KEPT = 1024  # for each number of clues; the oldest give way
    FIRST_GRIDS = 256
    MET_BITS = 22
    MET_WORDS = 1 << MET_BITS - 6
    MOST_EXCHANGES = 30000  # puzzles that are tried without a new member of the family
    TRIALS_PER_CLUE = 40  # in a wave
    SETTLED = 1  # in place of a solution's hash


cdef struct Stock:
    uint8_t puzzles[MOST_CLUES + 1][KEPT][CELLS]
    int tops[MOST_CLUES + 1]
    int sizes[MOST_CLUES + 1]
    uint64_t met[MET_WORDS]  # a bit for each puzzle's hash
    int met_count

    # For the puzzle that is being tried, by the clue that is dropped.
    uint8_t places[MOST_CLUES]
    uint32_t witnesses[MOST_CLUES][CELLS][9]  # for a new clue: the hash of a solution, or 0
    int tried[MOST_CLUES]
    uint8_t neighbours[MAX_THINNED][CELLS]
    int neighbour_count


cdef inline uint32_t hash_of(const uint8_t* cells) noexcept nogil:
    cdef uint64_t word, hashed = cells[CELLS - 1]
    cdef int at
    for at in range(CELLS // 8):
        memcpy(&word, cells + 8 * at, 8)
        hashed = (hashed ^ hashed >> 29 ^ word) * 0x9E3779B97F4A7C15ULL
    return hashed >> 32 | 2


cdef bint is_new(Stock* stock, const uint8_t* cells) noexcept nogil:
    """Note a puzzle, and say whether it has not been met before.

    This is a Bloom filter with one hash. It errs now and then, and is cleared before that becomes
    common.
    """
    cdef uint32_t bit = hash_of(cells) >> 32 - MET_BITS
    if stock.met[bit >> 6] >> (bit & 63) & 1:
        return False
    stock.met_count += 1
    if stock.met_count % (1 << MET_BITS - 3) == 0:
        memset(stock.met, 0, sizeof(stock.met))
    stock.met[bit >> 6] |= <uint64_t>1 << (bit & 63)
    return True


cdef void note_solution(Stock* stock, int clue, const uint8_t* solution) noexcept nogil:
    cdef uint32_t hashed = hash_of(solution)
    cdef uint32_t* witness
    cdef int cell
    for cell in range(CELLS):
        witness = &stock.witnesses[clue][cell][solution[cell] - 1]
        witness[0] = hashed if witness[0] == 0 or witness[0] == hashed else SETTLED


cdef int open_exchanges(Stock* stock, const uint8_t* puzzle) noexcept nogil:
    """Begin a puzzle's exchanges, and return its number of clues.

    Those that clash, or would change nothing, are settled at once.
    """
    cdef uint8_t cells[CELLS]
    cdef int place, cell, digit, digits, count = 0
    memcpy(cells, puzzle, CELLS)
    for place in range(CELLS):
        if not puzzle[place]:
            continue
        cells[place], stock.places[count], stock.tried[count] = 0, place, 0
        for cell in range(CELLS):
            digits = 0 if cells[cell] else free_digits(&NINE, cells, cell, True)
            for digit in range(9):
                stock.witnesses[count][cell][digit] = 0 if digits >> digit & 1 else SETTLED
        stock.witnesses[count][place][puzzle[place] - 1] = SETTLED
        cells[place], count = puzzle[place], count + 1
    return count


cdef int start_wave(
    Stock* stock, Thinning* thinning, const uint8_t* puzzle, int clues
) noexcept nogil:
    """Write the next trials for each clue, and count them.

    They leap about the board, to get solutions that differ much.
    """
    cdef int clue, cell, digit, end, count = 0
    for clue in range(clues):
        end = count + TRIALS_PER_CLUE
        while count < end and stock.tried[clue] < 9 * CELLS:
            cell = stock.tried[clue] * 31 % CELLS
            digit = (stock.tried[clue] + stock.tried[clue] // CELLS) % 9
            stock.tried[clue] += 1
            if stock.witnesses[clue][cell][digit] != SETTLED:
                memcpy(thinning.trials[count], puzzle, CELLS)
                thinning.trials[count][stock.places[clue]] = 0
                thinning.trials[count][cell], thinning.owners[count] = digit + 1, clue
                count += 1
    return count


cdef void find_neighbours(
    Stock* stock, Thinning* thinning, const uint8_t* puzzle, Watch* watch
) noexcept nogil:
    """List the puzzles with one solution that are one exchange away.

    Which solutions the lanes give depends on the machine, but what comes of them does not.
    """
    cdef int index, count, clues = open_exchanges(stock, puzzle)
    stock.neighbour_count = 0
    while not must_stop(watch, 500) and (count := start_wave(stock, thinning, puzzle, clues)):
        solve_trials(thinning, count, watch)
        if watch.stopped:
            return
        for index in range(count):
            if thinning.verdicts[index] == UNIQUE and stock.neighbour_count < MAX_THINNED:
                memcpy(stock.neighbours[stock.neighbour_count], thinning.trials[index], CELLS)
                stock.neighbour_count += 1
            if thinning.verdicts[index] == UNIQUE or thinning.verdicts[index] == MULTIPLE:
                note_solution(stock, thinning.owners[index], thinning.solutions[index])
    qsort(stock.neighbours, stock.neighbour_count, CELLS, compare_grids)


cdef int compare_grids(const void* one, const void* other) noexcept nogil:
    return memcmp(one, other, CELLS)


cdef bint take_fewest(Stock* stock, uint8_t* puzzle) noexcept nogil:
    """Take the newest of the puzzles with the fewest clues, if there is any."""
    cdef int clues
    for clues in range(MOST_CLUES + 1):
        if stock.sizes[clues]:
            stock.sizes[clues] -= 1
            stock.tops[clues] = (stock.tops[clues] + KEPT - 1) % KEPT
            memcpy(puzzle, stock.puzzles[clues][stock.tops[clues]], CELLS)
            return True
    return False


cdef void keep(Stock* stock, const CandidatePuzzle* candidate) noexcept nogil:
    cdef int clues = candidate.clue_count
    if clues <= MOST_CLUES:
        memcpy(stock.puzzles[clues][stock.tops[clues]], candidate.cells, CELLS)
        stock.tops[clues] = (stock.tops[clues] + 1) % KEPT
        stock.sizes[clues] = min(stock.sizes[clues] + 1, <int>KEPT)


cdef int thin_next(Stock* stock, Random* random, Thinning* thinning, Judge* judge) noexcept nogil:
    """Thin out the new neighbours of the best puzzle, or else full grids; and count them.

    These puzzles lack their solutions, which would be of no use in their disguise.
    """
    cdef uint8_t puzzle[CELLS]
    cdef uint8_t form[CELLS]
    cdef int index, count = 0
    if take_fewest(stock, puzzle):
        find_neighbours(stock, thinning, puzzle, judge.watch)
    else:
        stock.neighbour_count = FIRST_GRIDS
        for index in range(FIRST_GRIDS):
            fill_grid(random, stock.neighbours[index])
    for index in range(stock.neighbour_count):
        find_canonical(stock.neighbours[index], form, judge.watch)
        if is_new(stock, form):
            memcpy(thinning.trials[count], stock.neighbours[index], CELLS)
            adopt_at_random(thinning, count, count, random, &judge.target)
            count += 1
    thin_out(thinning, count, judge.watch)
    return 0 if judge.watch.stopped else count


cdef int find_family(
    Random* random, Thinning* thinning, Judge* judge, int size, uint8_t* family
) noexcept nogil:
    """Find a family, and count it. Each member is shuffled, or they would all look alike."""
    cdef Stock* stock = <Stock*>required(calloc(1, sizeof(Stock)), judge.watch)
    cdef uint8_t form[CELLS]
    cdef uint8_t forms[FAMILY * CELLS]
    cdef CandidatePuzzle* candidate
    cdef int index, found = 0, idle = 0
    while found < size and idle < MOST_EXCHANGES and not judge.watch.stopped:
        idle += 1
        for index in range(thin_next(stock, random, thinning, judge)):
            candidate = &thinning.candidates[index]
            keep(stock, candidate)
            if found == size or clues_astray(&judge.target, candidate.clue_count):
                continue
            find_canonical(candidate.cells, form, judge.watch)
            if not is_among(form, forms, found):
                memcpy(forms + CELLS * found, form, CELLS)
                shuffle_grid(random, form, family + CELLS * found)
                if is_as_hard_as_target(judge, family + CELLS * found, NULL):
                    found, idle = found + 1, 0
    free(stock)
    return found

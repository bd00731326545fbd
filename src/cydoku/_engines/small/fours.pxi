# A 4x4 needs no search. There are 288 full grids, and a set of them fits five words: a puzzle's
# solutions are the grids that all its clues have in common.

cdef enum:
    FOUR_GRIDS = 288
    FOUR_WORDS = 5


cdef uint8_t FULL_FOURS[FOUR_GRIDS][16]  # smallest first
cdef uint64_t FOURS_WITH[16][6][FOUR_WORDS]  # [cell][digit]: all for a blank, and none for a 5


cdef int list_fours() except -1:
    cdef uint8_t[16] grid = [0] * 16
    cdef Watch watch = Watch(NULL, NULL, -(1 << 40), False, NO_FAILURE, 0)  # It is never polled.
    cdef Shape shape
    cdef int number, cell
    lay_out(&shape, 2, 2)
    cdef void* solver = open_solver(&shape)
    if not solver:
        raise MemoryError
    begin_enumeration(solver, Puzzle(&grid[0], NULL), NULL)
    for number in range(FOUR_GRIDS):
        continue_cdcl_enumeration(solver, FULL_FOURS[number], &watch)
        for cell in range(16):
            FOURS_WITH[cell][0][number >> 6] |= <uint64_t>1 << (number & 63)
            FOURS_WITH[cell][FULL_FOURS[number][cell]][number >> 6] |= <uint64_t>1 << (number & 63)
    free(solver)
    return 0


list_fours()


cdef inline void solve_four(Workload* batch, int64_t index) noexcept nogil:
    cdef const uint8_t* cells = batch.puzzles + 16 * index
    cdef const uint64_t* having
    cdef uint64_t grids[FOUR_WORDS]
    cdef uint64_t count = 0
    cdef int cell, word, first, smallest = 0
    memset(grids, 0xFF, sizeof(grids))
    for cell in range(16):
        having = FOURS_WITH[cell][min(cells[cell], 5)]
        for word in range(FOUR_WORDS):
            grids[word] &= having[word]
    for word in reversed(range(FOUR_WORDS)):
        count += count_bits(grids[word])
        first = 64 * word + lowest_bit(grids[word] | <uint64_t>1 << 63)
        smallest = first if grids[word] else smallest
    if count:
        record(batch, index, min(count, batch.goal.limit))
        if batch.solutions:
            memcpy(batch.solutions + 16 * index, FULL_FOURS[smallest], 16)

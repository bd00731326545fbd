# A 6x6 in each lane, with singles alone. They finish 95% of minimal puzzles, and most others once
# each digit is tried in one blank. Here a cell has its own candidates.
# A packed grid is as in lanes/transpose.pxi, but each word has sixteen cells in a row.

cdef enum:
    SIX_CELLS = 36
    SIX_WORDS = 3
    MOST_TRIED = LANES // 6


cdef struct Outlook:  # after a pass through the units
    vec changed
    vec unsolved
    vec dead  # a cell has no digit, or a unit has one placed twice


cdef struct Sixes:
    vec fits[SIX_CELLS][6]  # [cell][digit]
    Planes planes
    uint8_t units[18][6]  # their cells
    uint8_t trials[LANES][SIX_CELLS]  # six for each of the puzzles `tried`
    int64_t tried[MOST_TRIED]
    int tried_count


cdef inline void load_sixes(Sixes* sixes, const uint8_t* puzzles, int count) noexcept nogil:
    """Put a puzzle into each lane. A cell out of range is left without candidates."""
    cdef uint64_t eights[2 * SIX_WORDS]
    cdef uint64_t all_bits
    cdef vec digits[9]
    cdef vec* bits
    cdef vec blank
    cdef int lane, word, cell, digit
    memset(&sixes.planes, 0, SIX_WORDS * sizeof(sixes.planes.bits[0]))
    memset(eights, 0, sizeof(eights))
    for lane in range(count):
        memcpy(eights, puzzles + SIX_CELLS * lane, SIX_CELLS)
        all_bits = eights[0] | eights[1] | eights[2] | eights[3] | eights[4]
        eights[0] = 7 if all_bits & 0xF8F8F8F8F8F8F8F8ULL else eights[0]
        for word in range(SIX_WORDS):
            packed_word(&sixes.planes, lane, word)[0] = eights[2 * word] | eights[2 * word + 1] << 4
    transpose(&sixes.planes, SIX_WORDS)
    for cell in range(SIX_CELLS):
        bits = bits_in_sixteens(&sixes.planes, cell)
        decode_cell(bits, digits)
        blank = ~any_of(bits)
        for digit in range(6):
            sixes.fits[cell][digit] = digits[digit] | blank


cdef inline vec has_several(const vec* fits) noexcept nogil:
    return is_open(fits) | is_open(fits + 3) | (any_of(fits) & any_of(fits + 3))


cdef inline void use_unit(Sixes* sixes, const uint8_t* unit, Outlook* outlook) noexcept nogil:
    """Apply naked singles to a unit, and then hidden ones."""
    cdef vec placed[6]
    cdef vec once[6]
    cdef vec twice[6]
    cdef vec several[6]  # [member]
    cdef vec* fits
    cdef vec hidden, lost, changed = NONE
    cdef int member, digit
    for digit in range(6):
        placed[digit] = once[digit] = twice[digit] = NONE
    for member in range(6):
        fits = sixes.fits[unit[member]]
        several[member] = has_several(fits)
        for digit in range(6):
            placed[digit] |= fits[digit] & ~several[member]
    for member in range(6):
        fits = sixes.fits[unit[member]]
        for digit in range(6):
            lost = fits[digit] & placed[digit] & several[member]
            fits[digit] ^= lost
            changed |= lost
            twice[digit] |= once[digit] & fits[digit]
            once[digit] |= fits[digit]
    for member in range(6):
        fits, hidden = sixes.fits[unit[member]], NONE
        for digit in range(6):
            hidden |= fits[digit] & ~twice[digit]
        for digit in range(6):
            lost = fits[digit] & twice[digit] & hidden
            fits[digit] ^= lost
            changed |= lost
        outlook.dead |= ~(any_of(fits) | any_of(fits + 3))
    for digit in range(6):
        outlook.unsolved |= ~placed[digit]
        outlook.dead |= placed[digit] & twice[digit]
    outlook.changed |= changed


cdef inline void write_sixes(Sixes* sixes) noexcept nogil:
    """Turn the lanes into packed grids, with a blank for a cell that has several digits."""
    cdef vec* bits
    cdef vec* fits
    cdef vec several
    cdef int cell
    for cell in range(SIX_CELLS):
        bits, fits = bits_in_sixteens(&sixes.planes, cell), sixes.fits[cell]
        several = has_several(fits)
        bits[0] = (fits[0] | fits[2] | fits[4]) & ~several
        bits[1] = (fits[1] | fits[2] | fits[5]) & ~several
        bits[2], bits[3] = any_of(fits + 3) & ~several, NONE
    transpose(&sixes.planes, SIX_WORDS)


cdef inline void read_six(Sixes* sixes, int lane, uint8_t* grid) noexcept nogil:
    cdef uint64_t eight
    cdef int half
    for half in range(5):
        eight = packed_word(&sixes.planes, lane, half >> 1)[0] >> 4 * (half & 1)
        eight &= 0x0F0F0F0F0F0F0F0FULL
        memcpy(grid + 8 * half, &eight, min(8, SIX_CELLS - 8 * half))


cdef Outlook use_singles_on(Sixes* sixes, const uint8_t* grids, int count) noexcept nogil:
    cdef Outlook outlook
    cdef int unit
    load_sixes(sixes, grids, count)
    outlook.changed = outlook.unsolved = outlook.dead = ALL
    while any_lane(outlook.changed):
        outlook.changed = outlook.unsolved = outlook.dead = NONE
        for unit in range(18):
            use_unit(sixes, sixes.units[unit], &outlook)
    write_sixes(sixes)
    return outlook


cdef inline void plan_trials(Sixes* sixes, int lane, int64_t index) noexcept nogil:
    """Write a trial for each digit in the lane's first blank.

    As the lane is neither solved nor dead, it has one.
    """
    cdef uint8_t (*trials)[SIX_CELLS]
    cdef int digit, blank = 0
    trials = sixes.trials + 6 * sixes.tried_count
    sixes.tried[sixes.tried_count] = index
    sixes.tried_count += 1
    read_six(sixes, lane, trials[0])
    while trials[0][blank]:
        blank += 1
    for digit in range(6):
        memmove(trials[digit], trials[0], SIX_CELLS)
        trials[digit][blank] = digit + 1


cdef void run_trials(Sixes* sixes, Workload* batch) noexcept nogil:
    """Settle each puzzle whose trials are all solved or dead. The first solved is the smallest."""
    cdef Outlook outlook = use_singles_on(sixes, sixes.trials[0], 6 * sixes.tried_count)
    cdef vec undecided = outlook.unsolved & ~outlook.dead
    cdef int number, lane, smallest = 0
    cdef uint64_t count
    cdef bint is_settled
    for number in range(sixes.tried_count):
        count, is_settled = 0, True
        for lane in reversed(range(6 * number, 6 * number + 6)):
            is_settled &= not has_lane(&undecided, lane)
            if not has_lane(&outlook.unsolved, lane):
                count, smallest = count + 1, lane
        if count and is_settled:
            record(batch, sixes.tried[number], min(count, batch.goal.limit))
            if batch.solutions:
                read_six(sixes, smallest, batch.solutions + SIX_CELLS * sixes.tried[number])
    sixes.tried_count = 0


cdef void solve_sixes(Sixes* sixes, Workload* batch, int64_t start, int count) noexcept nogil:
    """Settle what singles solve.

    A puzzle without a solution may be invalid, so it is left alone.
    """
    cdef Outlook outlook = use_singles_on(sixes, batch.puzzles + SIX_CELLS * start, count)
    cdef int lane
    for lane in range(count):
        if not has_lane(&outlook.unsolved, lane):
            record(batch, start + lane, 1)
            if batch.solutions:
                read_six(sixes, lane, batch.solutions + SIX_CELLS * (start + lane))
        elif not has_lane(&outlook.dead, lane) and sixes.tried_count < MOST_TRIED:
            plan_trials(sixes, lane, start + lane)

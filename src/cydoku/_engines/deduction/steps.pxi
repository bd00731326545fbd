# Finds the easiest step, in the order and with the ratings of the scale for 9x9, and encodes it.

cdef enum:  # in the order of NAMES
    FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE, POINTING, CLAIMING, FIRST_SUBSET


cdef enum:
    ASSUMPTION = FIRST_SUBSET + 6
    TRIAL = ASSUMPTION + 1


cdef tuple NAMES = (
    "full-house", "hidden-single", "naked-single", "pointing", "claiming", "naked-pair",
    "hidden-pair", "naked-triple", "hidden-triple", "naked-quad", "hidden-quad", "dynamic-chains",
    "trial",
)
cdef int[TRIAL + 1] NUMBERS = [TECHNIQUES.index(name) for name in NAMES]
cdef int[TRIAL + 1] TENTHS = [RATINGS[name][0] for name in NAMES]
cdef int TENTHS_IN_LINE = RATINGS["hidden-single"][1]


cdef bint find_single(Deducer* deducer, int first, int end, bint is_last_cell) noexcept nogil:
    """Look for a single among some groups.

    is_last_cell: it must be the only one that its unit has open.
    """
    cdef Finding* finding = &deducer.finding
    cdef const uint16_t* options = deducer.position.options
    cdef int group, digit, open_count
    for group in range(first, end):
        if count_bits(options[group]) != 1:
            continue
        open_count = 0
        if is_last_cell:
            for digit in range(deducer.side):
                open_count += options[group - group % deducer.side + digit] != 0
        if open_count < 2:
            finding.placement = deducer.members[group][lowest_bit(options[group])]
            append(&finding.pattern, finding.placement)
            if group >= deducer.area:
                append(&finding.units, unit_of(deducer, group))
            return True
    return False


cdef int find_step(Deducer* deducer, Watch* watch) noexcept nogil:
    """Fill in the finding for the easiest step, and return its technique."""
    cdef Finding* finding = &deducer.finding
    cdef int number, candidate = 0, area = deducer.area
    finding.placement = NOTHING
    finding.removals.size = finding.pattern.size = finding.units.size = 0
    if find_single(deducer, area, 4 * area, True):
        return FULL_HOUSE
    if find_single(deducer, area, 4 * area, False):
        return HIDDEN_SINGLE
    if find_single(deducer, 0, area, False):
        return NAKED_SINGLE
    if lock(deducer, True):
        return POINTING
    if lock(deducer, False):
        return CLAIMING
    for number in range(ASSUMPTION - FIRST_SUBSET):
        if eliminate_by_subsets(deducer, 2 + number // 2, number % 2 == 0):
            return FIRST_SUBSET + number
    finding.pattern.size = 0
    if (number := refute_most_briefly(deducer, watch)) >= 0:
        append(&finding.removals, number)
        return ASSUMPTION
    while not is_open(deducer, candidate) or is_wrong(deducer, candidate):
        candidate += 1
    finding.placement = candidate
    return TRIAL


cdef inline void put(Deducer* deducer, int word) noexcept nogil:
    deducer.encoded[deducer.encoded_size] = word
    deducer.encoded_size += 1


cdef void put_list(Deducer* deducer, const List* items) noexcept nogil:
    cdef int index
    put(deducer, items.size)
    for index in range(items.size):
        put(deducer, items.items[index])


cdef void put_link(Deducer* deducer, int candidate, int group, int rival, int first) noexcept nogil:
    """Encode a link, whose branch has `links[0]` at the place `first`."""
    cdef int left = others_in(deducer, group, candidate) if group != NOTHING else 0
    put(deducer, 2 * candidate + (rival == NOTHING))
    put(deducer, group)
    put(deducer, count_bits(left) if rival == NOTHING else 1)
    if rival != NOTHING:
        put(deducer, first + deducer.link_places[rival])
    while left and rival == NOTHING:
        put(deducer, first + deducer.link_places[deducer.members[group][take_lowest(&left)]])


cdef void put_proof(Deducer* deducer) noexcept nogil:
    """Encode two branches: that the last candidate to go is true, and that it is not."""
    cdef int first, index, candidate
    put(deducer, 0)
    put(deducer, 0)
    put(deducer, 2)
    for first in reversed(range(2)):
        put(deducer, first + deducer.link_count)
        if first:
            put_link(deducer, deducer.last_eliminated, deducer.emptied, NOTHING, first)
        for index in range(deducer.link_count):
            candidate = deducer.links[index]
            put_link(
                deducer, candidate, deducer.by_group[candidate], deducer.by_rival[candidate], first
            )


cdef void put_step(Deducer* deducer, int technique, int alphabet) noexcept nogil:
    cdef const Finding* finding = &deducer.finding
    cdef bint is_in_line = technique == HIDDEN_SINGLE and finding.units.items[0] >= deducer.side
    cdef int cell
    deducer.encoded_size = 0
    put(deducer, NOTHING)
    put(deducer, deducer.shape.box_rows)
    put(deducer, deducer.shape.box_columns)
    put(deducer, alphabet)
    for cell in range(deducer.area):
        put(deducer, deducer.position.options[cell] | 1 << deducer.cells[cell] >> 1)
    for cell in range(deducer.area):
        put(deducer, (deducer.cells[cell] != 0) | (deducer.clues[cell] != 0) << 1)
    put(deducer, NUMBERS[technique])
    put(deducer, TENTHS_IN_LINE if is_in_line else TENTHS[technique])
    put(deducer, 0)
    put(deducer, finding.placement)
    put_list(deducer, &finding.removals)
    put_list(deducer, &finding.pattern)
    put(deducer, 0)
    put_list(deducer, &finding.units)
    if technique == ASSUMPTION:
        put(deducer, NUMBERS[technique])
        put_proof(deducer)


cdef void begin_steps(void* memory, Puzzle puzzle, const uint8_t* solution) noexcept nogil:
    cdef Deducer* deducer = <Deducer*>memory
    load(deducer, puzzle, solution)
    deducer.wants_steps = True
    memcpy(deducer.cells, puzzle.cells, deducer.area)
    memcpy(deducer.clues, puzzle.cells, deducer.area)
    memset(deducer.link_places, 0, deducer.side * deducer.area * sizeof(uint16_t))


cdef const uint16_t* next_step(
    void* memory, int alphabet, int* size, bint* has_placed, Watch* watch
) noexcept nogil:
    cdef Deducer* deducer = <Deducer*>memory
    cdef const Finding* finding = &deducer.finding
    cdef int index
    size[0] = 0
    if not deducer.position.open_count or must_stop(watch, deducer.area):
        return NULL
    put_step(deducer, find_step(deducer, watch), alphabet)
    deducer.single_count, has_placed[0] = 0, finding.placement != NOTHING
    for index in range(finding.removals.size):
        eliminate(deducer, finding.removals.items[index])
    if has_placed[0]:
        take(deducer, finding.placement, NOTHING)
        deducer.cells[finding.placement // deducer.side] = finding.placement % deducer.side + 1
    size[0] = 0 if watch.stopped else deducer.encoded_size
    return deducer.encoded

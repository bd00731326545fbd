# As in the CDCL solver, each *group* needs one of its options, and a candidate is an option of
# four groups. They are numbered as in an encoded step:
#
#     candidate    side * cell + digit                 digits count from 0
#     unit         the boxes, the columns, the rows
#     group        a cell; or area + side * unit + digit

cdef enum:
    MOST_AREA = LARGEST_DEDUCED * LARGEST_DEDUCED
    MOST_CANDIDATES = LARGEST_DEDUCED * MOST_AREA
    AS_CELL = 0  # the *ways* of a candidate: its four groups
    AS_BOX = 1
    AS_LINE = 2  # its column, and then its row
    NOTHING = 0xFFFF
    LONGEST_STEP = 16 * MOST_CANDIDATES  # A link takes 4 words, and 1 as a parent; in 2 branches.


cdef struct Position:
    int open_count
    uint16_t options[4 * MOST_AREA]  # 0 once one is taken


cdef struct List:
    int size
    uint16_t items[MOST_AREA]


cdef struct Finding:
    int placement
    List removals
    List pattern
    List units


cdef struct Deducer:
    int side
    int area
    const Shape* shape
    uint16_t groups[MOST_CANDIDATES][4]
    uint8_t places[MOST_CANDIDATES][4]  # among their options
    uint16_t members[4 * MOST_AREA][LARGEST_DEDUCED]

    Position position
    Position saved
    const uint8_t* solution
    uint8_t cells[MOST_AREA]  # They stand still during an assumption.
    uint8_t clues[MOST_AREA]
    int single_count
    uint16_t singles[8 * MOST_AREA]  # groups that have had one option left
    int emptied  # a group that has lost its last option; or -1
    int last_eliminated  # that option

    # Why each candidate was taken or eliminated: by a group, and in the second case by a rival.
    uint16_t by_group[MOST_CANDIDATES]
    uint16_t by_rival[MOST_CANDIDATES]

    bint wants_steps  # Then a technique stops at its first finding, and notes it.
    Finding finding
    int link_count
    uint16_t links[MOST_CANDIDATES]
    uint16_t link_places[MOST_CANDIDATES]
    int encoded_size
    uint16_t encoded[LONGEST_STEP]


cdef void* open_deducer(const Shape* shape) noexcept nogil:
    cdef Deducer* deducer = <Deducer*>malloc(sizeof(Deducer))
    cdef int[4] kinds = [0, IN_BOX, IN_COLUMN, IN_ROW]
    cdef int candidate, cell, digit, way, unit, group, place, side = shape.side
    if not deducer:
        return NULL
    deducer.side, deducer.area, deducer.shape = side, shape.area, shape
    for candidate in range(side * shape.area):
        cell, digit = candidate // side, candidate % side
        for way in range(4):
            unit = side * (way - 1) + shape.unit_of[cell][kinds[way]] % side
            group = cell if way == AS_CELL else shape.area + side * unit + digit
            place = digit if way == AS_CELL else shape.place_of[cell][kinds[way]]
            deducer.groups[candidate][way], deducer.places[candidate][way] = group, place
            deducer.members[group][place] = candidate
    return deducer


cdef inline void append(List* items, int item) noexcept nogil:
    items.items[items.size] = item
    items.size += 1


cdef inline int unit_of(const Deducer* deducer, int group) noexcept nogil:
    return (group - deducer.area) // deducer.side


cdef inline bint is_open(const Deducer* deducer, int candidate) noexcept nogil:
    cdef int cell = deducer.groups[candidate][AS_CELL]
    return deducer.position.options[cell] >> deducer.places[candidate][AS_CELL] & 1


cdef inline void eliminate(Deducer* deducer, int candidate) noexcept nogil:
    """Eliminate a candidate, and queue the singles that this leaves.

    Settled groups have no options.
    """
    cdef uint16_t* options = deducer.position.options
    cdef int way, group, left
    for way in range(4):
        group = deducer.groups[candidate][way]
        left = options[group] & ~(1 << deducer.places[candidate][way])
        if options[group] and not left and deducer.emptied < 0:
            deducer.emptied, deducer.last_eliminated = group, candidate
        options[group] = left
        deducer.singles[deducer.single_count] = group
        deducer.single_count += is_single(left)


cdef inline void take(Deducer* deducer, int candidate, int reason) noexcept nogil:
    """Place a candidate, and eliminate its rivals in all four groups."""
    cdef uint16_t* options = deducer.position.options
    cdef int rivals[4]
    cdef int way, group, rival
    deducer.by_group[candidate], deducer.by_rival[candidate] = reason, NOTHING
    deducer.position.open_count -= 1
    for way in range(4):
        group = deducer.groups[candidate][way]
        rivals[way], options[group] = options[group] & ~(1 << deducer.places[candidate][way]), 0
    for way in range(4):
        group = deducer.groups[candidate][way]
        while rivals[way]:
            rival = deducer.members[group][take_lowest(&rivals[way])]
            if way == AS_CELL or is_open(deducer, rival):  # A line and the box share some.
                deducer.by_group[rival], deducer.by_rival[rival] = group, candidate
                eliminate(deducer, rival)


cdef void queue_singles(Deducer* deducer) noexcept nogil:
    cdef int group, left
    deducer.single_count = 0
    for group in range(4 * deducer.area):
        left, deducer.singles[deducer.single_count] = deducer.position.options[group], group
        deducer.single_count += is_single(left)


cdef void take_singles(Deducer* deducer, int group_count) noexcept nogil:
    """Place the singles of the groups below a number, the oldest first, until one is emptied."""
    cdef int group, left, index = 0
    while index < deducer.single_count and deducer.emptied < 0:
        group, index = deducer.singles[index], index + 1
        left = deducer.position.options[group]
        if left and group < group_count:
            take(deducer, deducer.members[group][lowest_bit(left)], group)
    deducer.single_count = 0


cdef void load(Deducer* deducer, Puzzle puzzle, const uint8_t* solution) noexcept nogil:
    """Set up the position for a puzzle, and queue its singles."""
    cdef uint32_t used[MOST_UNITS]
    cdef uint16_t* options = deducer.position.options
    cdef int cell, way, digits, candidate
    deducer.solution, deducer.emptied, deducer.position.open_count = solution, -1, 0
    deducer.wants_steps = False
    memset(options, 0, 4 * deducer.area * sizeof(uint16_t))
    note_used(deducer.shape, used, puzzle.cells)
    for cell in range(deducer.area):
        if puzzle.cells[cell]:
            continue
        digits = (1 << deducer.side) - 1 & ~used_around(deducer.shape, used, cell)
        digits &= ~puzzle.forbidden[cell] if puzzle.forbidden else -1
        deducer.position.open_count += 1
        while digits:
            candidate = deducer.side * cell + take_lowest(&digits)
            for way in range(4):
                options[deducer.groups[candidate][way]] |= 1 << deducer.places[candidate][way]
    queue_singles(deducer)

# What is left of a puzzle, as *groups* that each need exactly one of their options: a cell needs
# a digit, and a unit needs a place for each digit. A *candidate* is an option of four groups.
# Both are numbered afresh for each puzzle, so that the search stays in the processor's cache.
#
# A *literal* says that a candidate is taken (2 * candidate) or eliminated (2 * candidate + 1), so
# `literal ^ 1` is its negation. The *trail* lists the literals that hold, each with its reason. A
# guess starts a *level*, and saves the state; so going back is one copy.
#
# A *learnt clause* is a set of literals of which at least one must hold.

cdef enum:
    MOST_CANDIDATES = MOST_SIDE * MOST_CELLS
    MOST_GROUPS = 4 * MOST_CELLS
    RUN = 16  # Candidates are scanned so many at a time; those beyond the last count as gone.
    AS_CELL = UNIT_KINDS  # the fourth kind of group
    PLACES = 32  # A group's options are the bits of a word.
    ONE_PLACE = 4  # two kinds of segment, beside the four ways of `eliminate_locked`
    NO_PLACE = 5


cdef enum:  # the top bits of a reason, and what the others then are
    BY_RIVAL = 0  # a candidate that was taken
    BY_GROUP = 1 << 28  # a group << 16, and the segment that its options have shrunk to
    BY_CLAUSE = 2 << 28  # its place in the store
    GIVEN = 3 << 28  # a guess, or a literal whose reason is not kept
    CONSISTENT = -1  # in place of the reason for a conflict


cdef struct Candidate:
    uint16_t groups[4]
    uint8_t places[4]  # its own among their options
    uint32_t others[4]  # and all bits but that


cdef struct Cause:
    int reason
    int level


cdef struct Watchers:  # the clauses that must be looked at when a literal fails
    uint32_t* items  # a clause's place, and a blocker: a literal of it that may satisfy it
    int size
    int room


cdef struct Analysis:
    uint8_t marks[MOST_CANDIDATES]
    int pending  # involved literals of the last level that are not yet replaced
    int size
    uint16_t earlier[MOST_CANDIDATES]  # the involved candidates of other levels
    uint64_t levels  # theirs, modulo 64


cdef struct Solver:
    const Shape* shape
    int64_t ticks  # not yet reported to the watch
    int64_t effort  # those that have been
    int64_t budget  # the conflicts that it may still have
    Start start
    bint is_spent  # no solution is left
    uint8_t solution[MOST_CELLS]  # the last one found
    int witnessed  # the floor whose guesses that solution keeps; or -1
    const uint8_t* ranks  # as for `begin_enumeration`

    # Fixed for a puzzle.
    int candidate_count
    int group_count  # The open cells come first, in reading order.
    Candidate candidates[MOST_CANDIDATES]
    uint16_t options[MOST_GROUPS][PLACES]
    int first_groups[UNIT_KINDS * MOST_SIDE + 1]  # of each unit
    uint32_t all_options[MOST_GROUPS]
    uint32_t segments[NO_PLACE + 1][PLACES]  # see `eliminate_locked`

    # The state: `left`, and right after it `holds`.
    uint32_t left[MOST_GROUPS + MOST_CANDIDATES + RUN]  # each group's options; 0 once taken
    uint8_t* holds
    int state_size
    uint8_t* saved  # for each level

    uint16_t trail[MOST_CANDIDATES]
    Cause causes[MOST_CANDIDATES]
    int size
    int followed  # The clauses have seen the literals before this one.
    int locked  # and so has `eliminate_locked`
    int level
    int floor  # No backjump or restart undoes the levels up to this.
    int level_starts[MOST_CELLS + 1]
    uint64_t singles[MOST_GROUPS + 1]  # group << 32, and its last option
    int single_count

    uint16_t* store  # of the clauses
    int store_size
    int store_room
    int clause_count
    int most_clauses
    Watchers watchers[2 * MOST_CANDIDATES]
    uint32_t* pool  # of their items
    int pool_size

    float activity[MOST_CANDIDATES + RUN]  # how much each has had to do with recent conflicts
    float bump  # what the next conflict adds
    int heat  # so many more guesses go by activity; each conflict adds some
    Analysis analysis


cdef inline int cell_of(const Solver* solver, int candidate) noexcept nogil:
    return solver.start.open_cells[solver.candidates[candidate].groups[AS_CELL]]


cdef inline int digit_of(const Solver* solver, int candidate) noexcept nogil:
    return solver.candidates[candidate].places[AS_CELL] + 1


cdef inline int by_group(int group, int way, int place) noexcept nogil:
    return BY_GROUP | group << 16 | PLACES * way + place


cdef inline uint32_t lost_options(const Solver* solver, int reason) noexcept nogil:
    """Return the options of a reason's group whose loss matters."""
    return solver.all_options[reason >> 16 & 0xFFF] & ~(<uint32_t*>solver.segments)[reason & 0xFF]


cdef inline void put_on_trail(Solver* solver, int literal, int reason) noexcept nogil:
    solver.holds[literal] = True
    solver.causes[literal >> 1] = Cause(reason, solver.level)
    solver.trail[solver.size] = literal
    solver.size += 1


cdef inline void eliminate(Solver* solver, int candidate, int reason) noexcept nogil:
    """Eliminate a candidate, and queue each group that this leaves with one option."""
    cdef Candidate entry = solver.candidates[candidate]
    cdef int kind, left, count = solver.single_count
    put_on_trail(solver, 2 * candidate + 1, reason)
    for kind in range(4):
        left = solver.left[entry.groups[kind]] & entry.others[kind]
        solver.left[entry.groups[kind]] = left
        solver.singles[count] = <uint64_t>entry.groups[kind] << 32 | <uint32_t>left
        count += <unsigned>(left ^ left - 1) > <unsigned>(left - 1)  # Is it one bit?
    solver.single_count = count


cdef inline void take(Solver* solver, int candidate, int reason) noexcept nogil:
    """Place a candidate. Its rivals are eliminated at once, so none of them can have been taken."""
    cdef const Candidate* entry = &solver.candidates[candidate]
    cdef uint64_t rivals[2]  # in the row and the column; in the box and the cell
    cdef uint32_t own
    cdef int kind, slot, half
    put_on_trail(solver, 2 * candidate, reason)
    rivals[0] = rivals[1] = 0
    for kind in range(4):  # A line shares a segment with the box.
        own = solver.segments[kind if kind < IN_BOX else ONE_PLACE][entry.places[kind]]
        rivals[kind >> 1] |= <uint64_t>(solver.left[entry.groups[kind]] & ~own) << 32 * (kind & 1)
        solver.left[entry.groups[kind]] = 0
    for half in range(2):
        while rivals[half]:
            slot = lowest_bit(rivals[half])
            rivals[half] &= rivals[half] - 1
            eliminate(
                solver, solver.options[entry.groups[2 * half + (slot >> 5)]][slot & 31],
                BY_RIVAL | candidate,
            )


cdef inline void add_literal(Solver* solver, int literal, int reason) noexcept nogil:
    """Make a literal hold. Neither it nor its negation may hold yet."""
    if literal & 1:
        eliminate(solver, literal >> 1, reason)
    else:
        take(solver, literal >> 1, reason)


cdef inline void guess(Solver* solver, int candidate) noexcept nogil:
    """Save the state, and start a level by taking a candidate."""
    memcpy(solver.saved + solver.level * solver.state_size, solver.left, solver.state_size)
    solver.level_starts[solver.level] = solver.size
    solver.level += 1
    take(solver, candidate, GIVEN)


cdef inline void go_back(Solver* solver, int level) noexcept nogil:
    if level < solver.level:
        memcpy(solver.left, solver.saved + level * solver.state_size, solver.state_size)
        solver.size = solver.followed = solver.locked = solver.level_starts[level]
        solver.level, solver.single_count = level, 0


cdef void number_candidates(Solver* solver) noexcept nogil:
    """Number the groups and candidates that the singles have left."""
    cdef const Shape* shape = solver.shape
    cdef const Start* start = &solver.start
    cdef uint16_t group_of[MOST_UNITS][MOST_SIDE]
    cdef Candidate* entry
    cdef int unit, digits, digit, index, cell, kind, place, count = start.open_count
    for unit in range(UNIT_KINDS * shape.side):
        solver.first_groups[unit], digits = count, (1 << shape.side) - 1 & ~start.used[unit]
        while digits:
            group_of[unit][lowest_bit(digits)] = count
            digits &= digits - 1
            count += 1
    solver.group_count = solver.first_groups[UNIT_KINDS * shape.side] = count
    count = 0
    memset(solver.all_options, 0, 4 * solver.group_count)
    for index in range(start.open_count):
        cell = start.open_cells[index]
        digits = start.digits[cell]
        while digits:
            digit, entry = lowest_bit(digits), &solver.candidates[count]
            digits &= digits - 1
            for kind in range(4):
                place = digit if kind == AS_CELL else shape.place_of[cell][kind]
                unit = index if kind == AS_CELL else group_of[shape.unit_of[cell][kind]][digit]
                entry.groups[kind], entry.places[kind] = unit, place
                entry.others[kind] = ~(1 << place)
                solver.options[unit][place] = count
                solver.all_options[unit] |= 1 << place
            count += 1
    solver.candidate_count = count

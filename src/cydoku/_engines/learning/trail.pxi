# Sudoku as 324 constraints that are all alike: each needs exactly one of its nine options.
#
#       0 + cell                    a cell needs a digit      option: digit - 1
#      81 + 9 * row + digit - 1     a row needs each digit    option: column
#     162 + 9 * column + digit - 1  so does a column          option: row
#     243 + 9 * box + digit - 1     so does a box             option: place
#
# A candidate, numbered 9 * cell + digit - 1, is an option of four constraints. A *fact* says
# that it is taken (2 * candidate) or struck (2 * candidate + 1), so `fact ^ 1` is its opposite.
# The trail lists the facts that hold, each with the reason that forced it.

cdef enum:
    CANDIDATES = 9 * CELLS
    CONSTRAINTS = 4 * CELLS

    # A reason is a rival candidate that was taken, or one of these plus a constraint's number or
    # a lesson's position.
    BY_CONSTRAINT = CANDIDATES
    BY_LESSON = BY_CONSTRAINT + CONSTRAINTS
    GUESSED = 1 << 30

    CONSISTENT = -1  # in place of the reason for a conflict


cdef struct Membership:
    uint16_t constraint
    uint16_t option  # a set of one


cdef struct Trail:
    uint16_t left[CONSTRAINTS]  # the options that are not struck
    uint8_t holds[2 * CANDIDATES]
    uint8_t levels[CANDIDATES]  # the number of guesses in force when it was decided
    int reasons[CANDIDATES]
    uint16_t facts[CANDIDATES]
    int size
    int followed  # the facts before this one have had their consequences drawn
    int level
    int level_starts[CELLS + 1]
    int culprit  # a candidate that is part of the conflict, though not of its reason; or -1
    int64_t ticks


cdef Membership MEMBERSHIPS[CANDIDATES][4]
cdef uint16_t OPTIONS[CONSTRAINTS][9]


cdef void join(int candidate, int kind, int number, int option) noexcept:
    MEMBERSHIPS[candidate][kind].constraint = CELLS * kind + number
    MEMBERSHIPS[candidate][kind].option = 1 << option
    OPTIONS[CELLS * kind + number][option] = candidate


cdef void fill_tables() noexcept:
    cdef int candidate, row, column, digit
    for candidate in range(CANDIDATES):
        row, column, digit = candidate // CELLS, candidate // 9 % 9, candidate % 9
        join(candidate, 0, 9 * row + column, digit)
        join(candidate, 1, 9 * row + digit, column)
        join(candidate, 2, 9 * column + digit, row)
        join(candidate, 3, 9 * box_of(row, column) + digit, row % 3 * 3 + column % 3)


fill_tables()


cdef inline void toggle_options(Trail* trail, int candidate) noexcept nogil:
    cdef int kind
    for kind in range(4):
        trail.left[MEMBERSHIPS[candidate][kind].constraint] ^= MEMBERSHIPS[candidate][kind].option


cdef inline void add_fact(Trail* trail, int fact, int reason) noexcept nogil:
    """Neither the fact nor its opposite may hold yet."""
    trail.holds[fact] = True
    trail.levels[fact >> 1] = trail.level
    trail.reasons[fact >> 1] = reason
    trail.facts[trail.size] = fact
    trail.size += 1
    if fact & 1:
        toggle_options(trail, fact >> 1)


cdef void start_trail(Trail* trail, const uint16_t* cells) noexcept nogil:
    cdef int index
    memset(trail, 0, sizeof(Trail))
    for index in range(CONSTRAINTS):
        trail.left[index] = ALL_DIGITS
    for index in range(CANDIDATES):
        if not cells[index // 9] >> index % 9 & 1:
            add_fact(trail, 2 * index + 1, GUESSED)


cdef inline void guess(Trail* trail, int candidate) noexcept nogil:
    trail.level_starts[trail.level] = trail.size
    trail.level += 1
    add_fact(trail, 2 * candidate, GUESSED)


cdef inline void go_back(Trail* trail, int level) noexcept nogil:
    cdef int index, fact
    if level < trail.level:
        for index in range(trail.level_starts[level], trail.size):
            fact = trail.facts[index]
            trail.holds[fact] = False
            if fact & 1:
                toggle_options(trail, fact >> 1)
        trail.size = trail.followed = trail.level_starts[level]
        trail.level = level


cdef inline int strike_rivals(Trail* trail, int candidate) noexcept nogil:
    cdef Membership member
    cdef int kind, rivals, rival
    for kind in range(4):
        member = MEMBERSHIPS[candidate][kind]
        rivals = trail.left[member.constraint] & ~member.option
        while rivals:
            rival = OPTIONS[member.constraint][lowest_bit(rivals)]
            if trail.holds[2 * rival]:
                trail.culprit = rival
                return candidate
            add_fact(trail, 2 * rival + 1, candidate)
            rivals &= rivals - 1
    return CONSISTENT


cdef inline int take_singles(Trail* trail, int struck) noexcept nogil:
    cdef int kind, constraint, left, last
    for kind in range(4):
        constraint = MEMBERSHIPS[struck][kind].constraint
        left = trail.left[constraint]
        if not left & (left - 1):
            if not left:
                return BY_CONSTRAINT + constraint
            last = OPTIONS[constraint][lowest_bit(left)]
            if not trail.holds[2 * last]:
                add_fact(trail, 2 * last, BY_CONSTRAINT + constraint)
    return CONSISTENT

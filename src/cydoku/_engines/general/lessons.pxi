# Keeps the lessons, and draws what follows from them and from the groups.
#
# A lesson can force nothing while two of its facts are still possible. So only its first two are
# watched: it is looked at when one of those fails.

cdef enum:
    HEADER = 2  # in the store, a lesson is its size, its glue and its facts, padded to whole blocks
    BLOCK = 8  # words of the store
    FACT_BITS = 15  # A watcher is a lesson's place above one of its facts; see `Watchers`.
    FACT_MASK = (1 << FACT_BITS) - 1
    MOST_BLOCKS = 1 << 32 - FACT_BITS
    FIRST_MOST_LESSONS = 1500
    MORE_LESSONS = 300
    MOST_GLUE = 63  # A lesson's *glue* is the number of levels that its facts came from.


cdef inline uint16_t* lesson_at(const Solver* solver, int place) noexcept nogil:
    return solver.store + BLOCK * place


cdef inline int blocks_of(const uint16_t* lesson) noexcept nogil:
    return (HEADER + lesson[0] + BLOCK - 1) // BLOCK


cdef inline void watch_fact(Solver* solver, int fact, uint32_t item) noexcept nogil:
    """A full list moves to a place twice as large; `forget_lessons` clears up behind it."""
    cdef Watchers* watchers = &solver.watchers[fact]
    if watchers.size == watchers.room:
        if watchers.size:
            memcpy(solver.pool + solver.pool_size, watchers.items, 4 * watchers.size)
        watchers.items, watchers.room = solver.pool + solver.pool_size, 2 * watchers.room or 4
        solver.pool_size += watchers.room
    watchers.items[watchers.size] = item
    watchers.size += 1


cdef inline void keep_lesson(Solver* solver) noexcept nogil:
    """The one that stands right after the others."""
    cdef uint32_t place = solver.store_size
    cdef const uint16_t* lesson = lesson_at(solver, place)
    watch_fact(solver, lesson[HEADER], place << FACT_BITS | lesson[HEADER + 1])
    watch_fact(solver, lesson[HEADER + 1], place << FACT_BITS | lesson[HEADER])
    solver.store_size += blocks_of(lesson)
    solver.lesson_count += 1


cdef inline void clear_lessons(Solver* solver) noexcept nogil:
    memset(solver.watchers, 0, 2 * solver.candidate_count * sizeof(Watchers))
    solver.store_size = solver.pool_size = solver.lesson_count = 0


cdef inline bint is_crowded(const Solver* solver) noexcept nogil:
    return solver.lesson_count > solver.most_lessons or solver.store_size >= solver.store_room


cdef void forget_lessons(Solver* solver) noexcept nogil:
    """At the floor, keep half: those with the least glue, and of equals the newest."""
    cdef int blocks[MOST_GLUE + 1]
    cdef uint16_t* lesson
    cdef int index, size, place = 0, end = solver.store_size, glue = MOST_GLUE, excess = end // 2
    memset(blocks, 0, sizeof(blocks))
    while place < end:
        blocks[lesson_at(solver, place)[1]] += blocks_of(lesson_at(solver, place))
        place += blocks_of(lesson_at(solver, place))
    while blocks[glue] < excess:
        excess -= blocks[glue]
        glue -= 1
    for index in range(solver.size):
        if solver.causes[solver.trail[index] >> 1].reason >= BY_LESSON:
            solver.causes[solver.trail[index] >> 1].reason = GIVEN
    clear_lessons(solver)
    place = 0
    while place < end:
        lesson = lesson_at(solver, place)
        size = blocks_of(lesson)
        place += size
        if lesson[1] == glue and excess > 0:
            excess -= size
        elif lesson[1] <= glue:
            memmove(lesson_at(solver, solver.store_size), lesson, 2 * BLOCK * size)
            keep_lesson(solver)
    solver.most_lessons += MORE_LESSONS


cdef inline int heed_lessons(Solver* solver, int failed) noexcept nogil:
    """Each lesson that watched a failed fact is satisfied, finds another to watch, forces its last
    fact, or is the conflict that is returned."""
    cdef const uint8_t* holds = solver.holds
    cdef Watchers* watchers = &solver.watchers[failed]
    cdef uint32_t* items = watchers.items
    cdef uint32_t item
    cdef uint16_t* facts
    cdef int read = 0, kept = 0, count = watchers.size, other, index, size, conflict = CONSISTENT
    solver.ticks += count
    while read < count:
        item = items[kept] = items[read]
        read, kept = read + 1, kept + 1
        if holds[item & FACT_MASK]:
            continue
        facts = lesson_at(solver, item >> FACT_BITS) + HEADER
        other = facts[0] ^ facts[1] ^ failed
        item = items[kept - 1] = item & ~FACT_MASK | other
        if holds[other]:
            continue
        index, size = 2, facts[-HEADER]
        while index < size and holds[facts[index] ^ 1]:
            index += 1
        if index < size:
            facts[0], facts[1], facts[index] = other, facts[index], failed
            watch_fact(solver, facts[1], item)
            kept -= 1
        elif holds[other ^ 1]:
            memmove(items + kept, items + read, 4 * (count - read))
            kept, conflict = kept + count - read, BY_LESSON | item >> FACT_BITS
            break
        else:
            add_fact(solver, other, BY_LESSON | item >> FACT_BITS)
    watchers.size = kept
    return conflict


cdef inline int take_singles(Solver* solver) noexcept nogil:
    cdef int index = 0, group, place, candidate
    while index < solver.single_count:
        group, place = solver.singles[index] >> 32, lowest_bit(solver.singles[index])
        candidate = solver.options[group][place]
        if solver.holds[2 * candidate + 1]:
            return by_group(group, NO_PLACE, 0)
        if not solver.holds[2 * candidate]:
            take(solver, candidate, by_group(group, ONE_PLACE, place))
        index += 1
    solver.single_count = 0
    return CONSISTENT


cdef inline void strike_locked(Solver* solver, int struck) noexcept nogil:
    """If a group's options now lie in one *segment*, which a line shares with a box, the digit
    leaves the rest of the other unit.

    segments[0] and [1] have the segment of each place of a row and of a column; [2] and [3] the
    same for a box's places, along the rows and along the columns.
    """
    cdef const Candidate* first
    cdef int way, group, left, place, cover, victims
    for way in range(4):
        group = solver.candidates[struck].groups[min(way, <int>IN_BOX)]
        left = solver.left[group]
        place = lowest_bit(left | 1 << MOST_SIDE)
        if (left & ~solver.segments[way][place] != 0) | (left == 0):
            continue
        first = &solver.candidates[solver.options[group][place]]
        cover = min(way ^ 2, <int>IN_BOX)
        victims = solver.left[first.groups[cover]]
        victims &= ~solver.segments[way ^ 2][first.places[cover]]
        while victims:
            strike(
                solver, solver.options[first.groups[cover]][lowest_bit(victims)],
                by_group(group, way, place),
            )
            victims &= victims - 1


cdef int propagate(Solver* solver) noexcept nogil:
    """Draw all consequences, the cheapest first. Returns a conflict's reason, or CONSISTENT."""
    cdef int fact, conflict = CONSISTENT
    while conflict == CONSISTENT:
        if solver.single_count:
            conflict = take_singles(solver)
        elif solver.followed < solver.size:
            fact = solver.trail[solver.followed]
            solver.followed += 1
            solver.ticks += 2
            if solver.watchers[fact ^ 1].size:
                conflict = heed_lessons(solver, fact ^ 1)
        elif solver.locked < solver.size:
            fact = solver.trail[solver.locked]
            solver.locked += 1
            strike_locked(solver, fact >> 1)
        else:
            break
    return conflict

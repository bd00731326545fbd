# A *lesson* (a learnt clause) is a set of facts of which at least one must hold.
#
# It can force nothing while two of them are still possible. So only its first two are watched:
# the lesson is on a linked list for each, and is looked at when that fact's opposite comes true.

cdef enum:
    ROOM = 1 << 19  # in ints; a probe ends when its lessons fill them
    END = -1


cdef struct Lesson:
    int next[2]  # on the lists of facts 0 and 1: the position of a lesson, or END
    int size
    uint16_t facts[CANDIDATES]  # stored only as far as `size`


cdef struct Lessons:
    int first[2 * CANDIDATES]  # the head of each fact's list
    int used
    int store[ROOM]


cdef inline Lesson* lesson_at(Lessons* lessons, int position) noexcept nogil:
    return <Lesson*>&lessons.store[position]


cdef inline bint has_room(Lessons* lessons) noexcept nogil:
    return sizeof(int) * (ROOM - lessons.used) >= sizeof(Lesson)


cdef inline void watch_fact(Lessons* lessons, int position, int side) noexcept nogil:
    cdef Lesson* lesson = lesson_at(lessons, position)
    lesson.next[side] = lessons.first[lesson.facts[side]]
    lessons.first[lesson.facts[side]] = position


cdef inline int heed_lessons(Trail* trail, Lessons* lessons, int failed) noexcept nogil:
    """Visit the lessons that watch a fact which has just turned out false."""
    cdef int* link = &lessons.first[failed]
    cdef Lesson* lesson
    cdef int position, side, other, index
    while link[0] != END:
        trail.ticks += 1
        position = link[0]
        lesson = lesson_at(lessons, position)
        side = lesson.facts[1] == failed
        other = lesson.facts[1 - side]
        if not trail.holds[other]:
            index = 2
            while index < lesson.size and trail.holds[lesson.facts[index] ^ 1]:
                index += 1
            if index < lesson.size:
                lesson.facts[side], lesson.facts[index] = lesson.facts[index], failed
                link[0] = lesson.next[side]
                watch_fact(lessons, position, side)
                continue
            if trail.holds[other ^ 1]:
                return BY_LESSON + position
            add_fact(trail, other, BY_LESSON + position)
        link = &lesson.next[side]
    return CONSISTENT


cdef int propagate(Trail* trail, Lessons* lessons) noexcept nogil:
    """Draw all consequences. Returns the reason for a conflict, or CONSISTENT."""
    cdef int fact, conflict = CONSISTENT
    trail.culprit = -1
    while trail.followed < trail.size and conflict == CONSISTENT:
        fact = trail.facts[trail.followed]
        trail.followed += 1
        trail.ticks += 2
        conflict = take_singles(trail, fact >> 1) if fact & 1 else strike_rivals(trail, fact >> 1)
        if conflict == CONSISTENT:
            conflict = heed_lessons(trail, lessons, fact ^ 1)
    return conflict

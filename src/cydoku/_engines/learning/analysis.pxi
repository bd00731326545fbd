# From a conflict to a lesson. The facts behind the conflict are replaced by their reasons, latest
# first, until only one of the last level is left. They cannot all hold, and that is the lesson.

cdef struct Analysis:
    uint8_t blamed[CANDIDATES]
    int pending  # blamed candidates of the last level that are not yet replaced
    Lesson* lesson  # gathers the others, from fact 1 on


cdef inline void blame(
    Analysis* analysis, Trail* trail, Prober* prober, int candidate
) noexcept nogil:
    if trail.reasons[candidate] < BY_CONSTRAINT:  # One taken rival stands for many struck ones.
        candidate = trail.reasons[candidate]
    if analysis.blamed[candidate] or not trail.levels[candidate]:
        return
    analysis.blamed[candidate] = True
    prober.activity[candidate] += prober.bump
    if trail.levels[candidate] == trail.level:
        analysis.pending += 1
    else:
        analysis.lesson.facts[analysis.lesson.size] = 2 * candidate + trail.holds[2 * candidate]
        analysis.lesson.size += 1


cdef inline void blame_reason(
    Analysis* analysis, Trail* trail, Lessons* lessons, Prober* prober, int reason
) noexcept nogil:
    """The candidate that the reason forced is among those it names, but is blamed already."""
    cdef Lesson* lesson
    cdef int index
    if reason < BY_CONSTRAINT:
        blame(analysis, trail, prober, reason)
    elif reason < BY_LESSON:
        for index in range(9):
            blame(analysis, trail, prober, OPTIONS[reason - BY_CONSTRAINT][index])
    else:
        lesson = lesson_at(lessons, reason - BY_LESSON)
        for index in range(lesson.size):
            blame(analysis, trail, prober, lesson.facts[index] >> 1)


cdef void learn(Trail* trail, Lessons* lessons, Prober* prober, int conflict) noexcept nogil:
    """Add a lesson, go back to the first level at which it forces a fact, and add that fact."""
    cdef Analysis analysis
    cdef Lesson* lesson = lesson_at(lessons, lessons.used)
    cdef int index = trail.size, position = lessons.used, level = 0
    memset(analysis.blamed, 0, CANDIDATES)
    analysis.pending, analysis.lesson, lesson.size = 0, lesson, 1
    if trail.culprit >= 0:
        blame(&analysis, trail, prober, trail.culprit)
    while True:
        blame_reason(&analysis, trail, lessons, prober, conflict)
        index -= 1
        while not analysis.blamed[trail.facts[index] >> 1]:
            index -= 1
        analysis.pending -= 1
        if not analysis.pending:
            break
        conflict = trail.reasons[trail.facts[index] >> 1]
    lesson.facts[0] = trail.facts[index] ^ 1
    for index in range(1, lesson.size):  # Watch the fact that will be possible again first.
        if trail.levels[lesson.facts[index] >> 1] > level:
            level = trail.levels[lesson.facts[index] >> 1]
            lesson.facts[1], lesson.facts[index] = lesson.facts[index], lesson.facts[1]
    if lesson.size > 1:
        watch_fact(lessons, position, 0)
        watch_fact(lessons, position, 1)
        lessons.used += 3 + (lesson.size + 1) // 2
    go_back(trail, level)
    add_fact(trail, lesson.facts[0], BY_LESSON + position)

# Hill climbing to a puzzle with its clues in given cells: change a few clues in many copies, and go
# on from the copy with the fewest solutions.

cdef enum:
    COPIES = 512  # in a round
    COPIES_ONE_BY_ONE = 32
    FIRST_LIMIT = 40  # of the count; the copies that reach it all count as equal
    ROUNDS_WHEN_STUCK = 40


cdef struct Copies:
    int count
    int place_count
    uint16_t places[MOST_CELLS]  # of the clues
    uint64_t counts[COPIES]
    uint8_t status[COPIES]
    uint8_t cells[COPIES * CELLS]  # which also holds those of the largest board, one by one


cdef bint change_clues(
    const Climb* task, const Copies* copies, Random* random, uint8_t* cells
) noexcept nogil:
    """Change two or three clues to digits that do not clash.

    Returns False if one has no such digit, or nothing has changed.
    """
    cdef bint has_changed = False, has_boxes = not (task.searcher and task.searcher.program)
    cdef int chosen[3]
    cdef int before[3]
    cdef int index, digits, count = 2 + below(random, 2)
    for index in range(count):
        chosen[index] = copies.places[below(random, copies.place_count)]
        before[index], cells[chosen[index]] = cells[chosen[index]], 0
    for index in range(count):
        if not before[index]:  # It was drawn twice.
            continue
        digits = free_digits(task.shape, cells, chosen[index], has_boxes)
        if not digits:
            return False
        for _ in range(below(random, count_bits(digits))):
            digits &= digits - 1
        cells[chosen[index]] = lowest_bit(digits) + 1
        has_changed |= cells[chosen[index]] != before[index]
    return has_changed


cdef void count_copies(Climb* task, Copies* copies, uint64_t limit, Watch* watch) noexcept nogil:
    cdef int index
    if not task.searcher:
        count_in_lanes(copies.cells, copies.count, limit, copies.status, copies.counts, NULL, watch)
        return
    for index in range(copies.count):
        copies.counts[index] = task.searcher.search(
            task.searcher.memory, Puzzle(&copies.cells[task.shape.area * index], NULL),
            Goal(limit, False), NULL, watch,
        )


cdef bint climb(Climb* task, Random* random, uint8_t* cells, Watch* watch) noexcept nogil:
    cdef Copies* copies = <Copies*>required(malloc(sizeof(Copies)), watch)
    cdef int index, best, idle = 0, area = task.shape.area
    cdef uint64_t count = FIRST_LIMIT, fewest = FIRST_LIMIT, limit
    cdef int copy_count = COPIES_ONE_BY_ONE if task.searcher else COPIES
    cdef bint is_found = False
    if not copies:
        return False
    copies.place_count = 0
    for index in range(area):
        copies.places[copies.place_count] = index
        copies.place_count += cells[index] != 0
    memcpy(copies.cells, cells, area)
    copies.count = 1  # The first round tries the start itself.
    while not (is_found or must_stop(watch, 500)) and idle < ROUNDS_WHEN_STUCK and task.rounds > 0:
        # 1. Count, a little beyond the present one, to be able to leave a hollow.
        limit, best = min(count + count // 2 + 3, <uint64_t>FIRST_LIMIT), -1
        count_copies(task, copies, limit, watch)
        task.rounds, idle = task.rounds - 1, idle + 1
        if watch.stopped:
            break

        # 2. Move to the best.
        for index in range(copies.count):
            if copies.counts[index] == 1 and task.suits(task.context, copies.cells + area * index):
                is_found, best = True, index
                break
            if copies.counts[index] and (best < 0 or copies.counts[index] < copies.counts[best]):
                best = index
        if best >= 0 and (copies.counts[best] < limit or count == FIRST_LIMIT):
            count = copies.counts[best]
            memcpy(cells, copies.cells + area * best, area)
        if count < fewest:
            fewest, idle = count, 0

        # 3. Make the next copies.
        copies.count = 0
        if not copies.place_count:
            continue
        for index in range(copy_count):
            memcpy(copies.cells + area * copies.count, cells, area)
            copies.count += change_clues(task, copies, random, copies.cells + area * copies.count)
    free(copies)
    return is_found

# Finds the filled cells that account for a step's premises; see premises.py.

cdef struct Premise:
    int number  # in the caller's list
    int blocker_count
    int blockers[UNIT_KINDS]  # the first in its row, its column and its box


cdef void find_blockers(
    const Shape* shape, const uint8_t* cells, int cell, int digit, Premise* premise
) noexcept nogil:
    """List the cell's peers that hold the digit, each once."""
    cdef int kind, other, known
    premise.blocker_count = 0
    for kind in range(UNIT_KINDS):
        for other in range(shape.area):
            if cells[other] == digit and shape.unit_of[other][kind] == shape.unit_of[cell][kind]:
                for known in range(premise.blocker_count):
                    if premise.blockers[known] == other:
                        break
                else:
                    premise.blockers[premise.blocker_count] = other
                    premise.blocker_count += 1
                break


cdef int best_blocker(const Premise* premises, int count) noexcept nogil:
    """Return an indispensable blocker if there is one, and then whichever accounts for most."""
    cdef int uses[MOST_CELLS]
    cdef int index, place, cell, best = -1
    cdef bint has_sole = False
    memset(uses, 0, sizeof(uses))
    for index in range(count):
        has_sole |= premises[index].blocker_count == 1
    for index in range(count):
        if premises[index].blocker_count == 1 or not has_sole:
            for place in range(premises[index].blocker_count):
                uses[premises[index].blockers[place]] += 1
    for index in range(count):
        if premises[index].blocker_count == 1 or not has_sole:
            for place in range(premises[index].blocker_count):
                cell = premises[index].blockers[place]
                if best < 0 or uses[cell] > uses[best]:
                    best = cell
    return best


cdef inline bint is_blocked_by(const Premise* premise, int cell) noexcept nogil:
    cdef int place
    for place in range(premise.blocker_count):
        if premise.blockers[place] == cell:
            return True
    return False


def cover_by_blockers(geometry, bytes cells not None, list candidates not None):
    """Return a few filled cells, each with the candidates of empty cells that it rules out.

    This is the greedy algorithm for set cover. Candidates that no filled cell rules out are left.
    """
    cdef Shape shape
    cdef const uint8_t* digits = cells
    cdef int number, row, column, digit, best, kept, count = 0
    cdef dict blockings = {}
    cdef bytearray memory = bytearray(len(candidates) * sizeof(Premise))
    cdef Premise* premises = <Premise*><char*>memory
    lay_out(&shape, geometry.box_rows, geometry.box_columns)
    for number, (row, column, digit) in enumerate(candidates):
        if not 0 <= shape.side * row + column < min(len(cells), shape.area):
            raise IndexError(number)
        if not digits[shape.side * row + column]:
            premises[count].number = number
            find_blockers(&shape, digits, shape.side * row + column, digit, &premises[count])
            if premises[count].blocker_count:
                count += 1
    while count:
        best, blocked, kept = best_blocker(premises, count), [], 0
        for number in range(count):
            if is_blocked_by(&premises[number], best):
                blocked.append(candidates[premises[number].number])
            else:
                premises[kept] = premises[number]
                kept += 1
        blockings[best // shape.side, best % shape.side, digits[best]], count = blocked, kept
    return dict(sorted(blockings.items()))

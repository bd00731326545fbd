# One assumption: take a candidate, and follow singles until a group has no option left.

cdef inline size_t position_size(const Deducer* deducer) noexcept nogil:
    return sizeof(int) + 4 * deducer.area * sizeof(uint16_t)


cdef inline bint is_wrong(const Deducer* deducer, int candidate) noexcept nogil:
    cdef int cell = deducer.groups[candidate][AS_CELL]
    return deducer.solution[cell] != deducer.places[candidate][AS_CELL] + 1


cdef inline bint is_suspect(const Deducer* deducer, int candidate) noexcept nogil:
    """Say whether a candidate is open and wrong, so that an assumption could refute it."""
    return is_open(deducer, candidate) and is_wrong(deducer, candidate)


cdef bint is_refuted(Deducer* deducer, int candidate, uint8_t* are_safe) noexcept nogil:
    """Assume a candidate in the saved position, return there, and say whether it failed.

    If it did not, neither would any candidate that it forces, so those are marked as safe.
    """
    cdef int cell, left, other
    deducer.emptied, deducer.single_count = -1, 0
    take(deducer, candidate, NOTHING)
    take_singles(deducer, 4 * deducer.area)
    if deducer.emptied < 0:
        for cell in range(deducer.area):
            left = 0 if deducer.position.options[cell] else deducer.saved.options[cell]
            while left:
                other = deducer.side * cell + take_lowest(&left)
                are_safe[other] |= deducer.by_rival[other] == NOTHING
    memcpy(&deducer.position, &deducer.saved, position_size(deducer))
    return deducer.emptied >= 0


cdef bint refute_any(Deducer* deducer, Watch* watch) noexcept nogil:
    """Eliminate refuted candidates until that leaves a single, and say whether there were any."""
    cdef uint8_t are_safe[MOST_CANDIDATES]
    cdef int candidate
    cdef bint has_eliminated = False
    memset(are_safe, False, deducer.side * deducer.area)
    memcpy(&deducer.saved, &deducer.position, position_size(deducer))
    for candidate in range(deducer.side * deducer.area):
        if are_safe[candidate] or not is_suspect(deducer, candidate):
            continue
        if must_stop(watch, 50):
            return False
        if is_refuted(deducer, candidate, are_safe):
            deducer.emptied, has_eliminated = -1, True
            eliminate(deducer, candidate)
            if deducer.single_count:
                break
            memcpy(&deducer.saved, &deducer.position, position_size(deducer))
    return has_eliminated


cdef inline void need_link(Deducer* deducer, int candidate) noexcept nogil:
    """Add a candidate to the links, unless it is one. Then `link_places` may hold anything."""
    cdef int place = deducer.link_places[candidate]
    if place >= deducer.link_count or deducer.links[place] != candidate:
        deducer.link_places[candidate] = deducer.link_count
        deducer.links[deducer.link_count] = candidate
        deducer.link_count += 1


cdef inline int others_in(const Deducer* deducer, int group, int candidate) noexcept nogil:
    """Return the options that a group had beside this candidate, before the assumption."""
    return deducer.saved.options[group] & ~(1 << deducer.places[candidate][group // deducer.area])


cdef void need_others(Deducer* deducer, int group, int candidate) noexcept nogil:
    cdef int left = others_in(deducer, group, candidate)
    while left:
        need_link(deducer, deducer.members[group][take_lowest(&left)])


cdef void trace_links(Deducer* deducer) noexcept nogil:
    """List all that the contradiction rests on. The first link is the option that a group lost."""
    cdef int candidate, index = 0
    deducer.link_count = 0
    need_link(deducer, deducer.last_eliminated)
    need_others(deducer, deducer.emptied, deducer.last_eliminated)
    while index < deducer.link_count:
        candidate, index = deducer.links[index], index + 1
        if deducer.by_rival[candidate] != NOTHING:
            need_link(deducer, deducer.by_rival[candidate])
        elif deducer.by_group[candidate] != NOTHING:
            need_others(deducer, deducer.by_group[candidate], candidate)


cdef int refute_most_briefly(Deducer* deducer, Watch* watch) noexcept nogil:
    """Return the candidate whose refutation has the fewest links, and leave it traced; or -1."""
    cdef uint8_t are_safe[MOST_CANDIDATES]
    cdef int candidate, best = -1, fewest = MOST_CANDIDATES
    memset(are_safe, False, deducer.side * deducer.area)
    memcpy(&deducer.saved, &deducer.position, position_size(deducer))
    for candidate in range(deducer.side * deducer.area):
        if are_safe[candidate] or not is_suspect(deducer, candidate):
            continue
        if not must_stop(watch, 50) and is_refuted(deducer, candidate, are_safe):
            trace_links(deducer)
            if deducer.link_count < fewest:
                best, fewest = candidate, deducer.link_count
    if best >= 0:
        is_refuted(deducer, best, are_safe)
        trace_links(deducer)
    return best

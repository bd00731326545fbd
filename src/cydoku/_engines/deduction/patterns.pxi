# Locking and subsets are one argument: if the options of n groups, the *bases*, lie in n others,
# the *covers*, then the covers lose the rest of theirs.

cdef bint clear_covers(
    Deducer* deducer, const int* bases, const int* covers, int count, int base_way
) noexcept nogil:
    """Find what the covers have outside the bases, and say whether there is anything.

    base_way: which of a candidate's groups a base is.
    """
    cdef Finding* finding = &deducer.finding
    cdef int index, base, left, candidate
    cdef bint is_in_base
    finding.removals.size = finding.pattern.size = 0
    for index in range(count):
        left = deducer.position.options[covers[index]]
        while left:
            candidate = deducer.members[covers[index]][take_lowest(&left)]
            is_in_base = False
            for base in range(count):
                is_in_base |= deducer.groups[candidate][base_way] == bases[base]
            append(&finding.pattern if is_in_base else &finding.removals, candidate)
    if not deducer.wants_steps:
        for index in range(finding.removals.size):
            eliminate(deducer, finding.removals.items[index])
    return finding.removals.size > 0


cdef bint lock(Deducer* deducer, bint from_box) noexcept nogil:
    """Look for locked candidates: pointing, from a box to a line; or else claiming."""
    cdef int base, cover, left, rest, way, first, area = deducer.area
    cdef int base_way = AS_BOX if from_box else AS_LINE  # Each kind ends at twice its first way.
    cdef int cover_way = AS_LINE if from_box else AS_BOX
    cdef bint has_found = False
    for base in range(base_way * area, 2 * base_way * area):
        left = deducer.position.options[base]
        for way in range(cover_way, 2 * cover_way):
            if not left:
                break
            first, rest = deducer.members[base][lowest_bit(left)], left & left - 1
            cover = deducer.groups[first][way]
            while rest and deducer.groups[deducer.members[base][lowest_bit(rest)]][way] == cover:
                rest &= rest - 1
            if not rest and clear_covers(deducer, &base, &cover, 1, base // area):
                has_found, deducer.finding.units.size = True, 0
                append(&deducer.finding.units, unit_of(deducer, base))
                append(&deducer.finding.units, unit_of(deducer, cover))
                if deducer.wants_steps:
                    return True
    return has_found


cdef enum:
    LARGEST_SUBSET = 4


cdef struct Subset:  # within a unit
    int size
    int base_way
    int groups[LARGEST_DEDUCED]  # its cells, or its digits: the bases are among these
    int others[LARGEST_DEDUCED]  # its digits, or its cells: a base's options are those
    int bases[LARGEST_SUBSET]


cdef bint extend_subset(
    Deducer* deducer, Subset* subset, int count, int start, int options
) noexcept nogil:
    """Add a base to the `count` that have these options between them, recursing for each."""
    cdef int covers[LARGEST_SUBSET]
    cdef int index, left
    cdef bint has_found = False
    if count >= min(subset.size, LARGEST_SUBSET):  # which shows the C compiler the bound
        if count_bits(options) < count:  # A base has just lost some.
            return False
        for index in range(subset.size):
            covers[index] = subset.others[take_lowest(&options)]
        return clear_covers(deducer, subset.bases, covers, count, subset.base_way)
    for index in range(start, deducer.side):
        left = deducer.position.options[subset.groups[index]]
        if left & left - 1 and has_at_most(options | left, subset.size):
            subset.bases[count] = subset.groups[index]
            has_found |= extend_subset(deducer, subset, count + 1, index + 1, options | left)
            if has_found and deducer.wants_steps:
                break
    return has_found


cdef inline bint has_at_most(int bits, int count) noexcept nogil:
    for _ in range(count):
        bits &= bits - 1
    return not bits


cdef bint eliminate_by_subsets(Deducer* deducer, int size, bint is_naked) noexcept nogil:
    """Look for naked or hidden subsets of a size, and say whether one eliminates anything."""
    cdef Subset subset
    cdef int unit, index, first, side = deducer.side
    cdef int* cells = &subset.groups[0] if is_naked else &subset.others[0]
    cdef int* digits = &subset.others[0] if is_naked else &subset.groups[0]
    cdef bint has_found = False
    for unit in range(UNIT_KINDS * side):
        subset.size, subset.base_way = size, AS_CELL if is_naked else 1 + unit // side
        first = deducer.area + side * unit
        for index in range(side):
            cells[index] = deducer.groups[deducer.members[first][index]][AS_CELL]
            digits[index] = first + index
        if extend_subset(deducer, &subset, 0, 0, 0):
            has_found, deducer.finding.units.size = True, 0
            append(&deducer.finding.units, unit)
            if deducer.wants_steps:
                break
    return has_found

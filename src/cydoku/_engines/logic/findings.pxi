# What a search for chains has concluded, and which conclusion is best.
#
# A *node* is a candidate that is ON or OFF: 2 * candidate + 1, or 2 * candidate.
# A finding's *size* is the number of nodes that it rests on.

cdef enum:
    NODES = 2 * CANDIDATES


cdef enum:  # the scale's keys, which break ties; they also say how a conclusion is reached
    BOTH_WAYS = 1  # it follows from a candidate, and from its opposite
    X_PASS = 2  # a simple chain or cycle on one digit
    Y_PASS = 3  # one that forces digits only in cells with two
    MIXED_PASS = 4
    WHOLE_CELL = 5  # it follows from each member of a group
    WHOLE_UNIT = 6
    CONTRADICTION = 7


cdef struct Finding:
    # The lowest rating wins. The scale compares doubles, so that 6.6 + 0.1 beats 6.5 + 0.2.
    double rating  # only for simple chains; within another level, the rank decides
    uint64_t rank  # size, key, and the place in the scale's order of scanning
    uint16_t technique
    uint16_t start  # the node assumed, or the group whose members are
    uint16_t conclusion  # a node; a cycle is offered once for each removal


cdef struct Findings:
    bint keeps_all  # the best for each conclusion, or else just the best
    int size
    Finding items[NODES]
    uint16_t number_of[NODES]  # counting from 1


cdef inline uint64_t rank_of(uint64_t size, uint64_t key, uint32_t order) noexcept nogil:
    return size << 36 | key << 32 | order


cdef inline int size_of(const Finding* finding) noexcept nogil:
    return finding.rank >> 36


cdef inline int key_of(const Finding* finding) noexcept nogil:
    return finding.rank >> 32 & 15


cdef inline int tenths_for_size(int size) noexcept nogil:
    """Return a tenth for each of 4, 6, 8, 12, 16, 24, ... that the size exceeds by more than 2."""
    cdef int tenths = 0
    while size - 2 > (4 + 2 * (tenths & 1)) << (tenths >> 1):
        tenths += 1
    return tenths


cdef inline bint precedes(const Finding* one, const Finding* other) noexcept nogil:
    return one.rating < other.rating or one.rating == other.rating and one.rank < other.rank


cdef inline void clear_findings(Findings* findings) noexcept nogil:
    findings.size = 0
    if findings.keeps_all:
        memset(findings.number_of, 0, sizeof(findings.number_of))


cdef inline bint may_win(const Findings* findings, const Finding* finding) noexcept nogil:
    """Say whether the finding could be kept, whatever its conclusion."""
    return findings.keeps_all or not findings.size or precedes(finding, &findings.items[0])


cdef inline int effect_of(const Board* board, int node) noexcept nogil:
    """Return the node that stands for a conclusion.

    In a cell with two digits, to place one is to remove the other, so both give the removal.
    """
    cdef int others = board.options[node // 18] & ~BIT_OF[node >> 1][BY_CELL]
    return 2 * MEMBER[node // 18][lowest_bit(others)] if node & is_single(others) else node


cdef inline bint wins(const Search* search, const Finding* finding) noexcept nogil:
    cdef const Findings* findings = &search.findings
    cdef int number = findings.size
    if findings.keeps_all:
        number = findings.number_of[effect_of(search.base, finding.conclusion)]
    return not number or precedes(finding, &findings.items[number - 1])


cdef void offer(Search* search, const Finding* finding) noexcept nogil:
    cdef Findings* findings = &search.findings
    cdef uint16_t* number
    if not wins(search, finding):
        return
    if not findings.keeps_all:
        findings.items[0], findings.size = finding[0], 1
        return
    number = &findings.number_of[effect_of(search.base, finding.conclusion)]
    if not number[0]:
        findings.size += 1
        number[0] = findings.size
    findings.items[number[0] - 1] = finding[0]


cdef int compare_findings(const void* one, const void* other) noexcept nogil:
    cdef const Finding* first = <const Finding*>one
    cdef const Finding* second = <const Finding*>other
    return precedes(second, first) - precedes(first, second) or first.conclusion - second.conclusion


cdef void sort_findings(Findings* findings) noexcept nogil:
    qsort(findings.items, findings.size, sizeof(Finding), compare_findings)


cdef void conclude(const Finding* finding, int tenths, Step* step) noexcept nogil:
    step.technique, step.tenths = finding.technique, tenths + tenths_for_size(size_of(finding))
    if finding.conclusion & 1:
        step.placement = finding.conclusion >> 1
    else:
        append(&step.removals, finding.conclusion >> 1)

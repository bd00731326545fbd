# Follows the chains from all candidates at once, each in one lane of a vector.
#
# A *hop* goes from an ON to a rival, which is OFF, and on to a partner of that, which is ON.
# After k rounds, on[u] has the lanes of the candidates from which at most k hops lead to u. So the
# lengths of all chains are known before any is traced.

cdef extern from *:
    """
    #define WIDEST_SET (768 / LANES)
    """
    enum:
        WIDEST_SET  # vectors, for all candidates


cdef struct Edge:  # between two lanes
    uint16_t one
    uint16_t other


cdef struct Graph:
    # A set of lanes is `width` vectors, and the arrays have a set for each lane.
    vec peers[CANDIDATES * WIDEST_SET]  # the same digit in the cells that it sees
    vec rivals[CANDIDATES * WIDEST_SET]
    vec cellmates[CANDIDATES * WIDEST_SET]  # itself included
    vec on[CANDIDATES * WIDEST_SET]
    vec off[CANDIDATES * WIDEST_SET]
    int size
    int width
    uint16_t candidates[CANDIDATES]  # of the cells with several
    uint16_t lane_of[CANDIDATES]
    int pair_count
    int cell_pair_count  # these come first
    Edge pairs[GROUPS]
    uint16_t linked[3][GROUPS]  # for each pass, the options that have a partner

    # Of the present pass. Only *members*, which have a partner, can be inside a chain.
    int key
    const Edge* partners
    int partner_count
    int member_count
    uint16_t members[CANDIDATES + 1]
    int edge_count
    Edge edges[28 * CANDIDATES]  # between rival members, both ways


cdef inline void clear_lanes(vec* lanes) noexcept nogil:
    cdef int part
    for part in range(WIDEST_SET):
        lanes[part] = NONE


cdef inline bint share_lanes(const vec* some, const vec* others, int width) noexcept nogil:
    cdef vec shared = some[0] & others[0]
    cdef int part
    for part in range(1, width):
        shared |= some[part] & others[part]
    return any_lane(shared)


cdef void build_graph(Graph* graph, const Board* board) noexcept nogil:
    cdef vec* in_cell = graph.off  # which no pass is using yet
    cdef vec in_unit[UNITS]
    cdef vec of_digit[9 * WIDEST_SET]
    cdef uint16_t groups[GROUPS + 1]
    cdef const uint8_t* units
    cdef int cell, digits, digit, kind, lane, part, at, group, index, size = 0, width, count = 0
    memset(of_digit, 0, sizeof(of_digit))
    for cell in range(CELLS):
        digits = board.options[cell]
        digits = digits if digits & digits - 1 else 0
        while digits:
            digit = take_lowest(&digits)
            graph.candidates[size], graph.lane_of[9 * cell + digit] = 9 * cell + digit, size
            add_lane(of_digit + WIDEST_SET * digit, size)
            size += 1
    width = (size + LANES - 1) // LANES
    graph.size, graph.width = size, width
    memset(in_cell, 0, CELLS * width * sizeof(vec))
    for lane in range(size):
        add_lane(in_cell + width * (graph.candidates[lane] // 9), lane)
    for part in range(width):
        for index in range(UNITS):
            in_unit[index] = NONE
            for at in range(9):
                in_unit[index] |= in_cell[width * CELLS_IN[index][at] + part]
        for lane in range(size):
            cell, digit = graph.candidates[lane] // 9, graph.candidates[lane] % 9
            at, units = width * lane + part, UNIT_OF[cell]
            graph.cellmates[at] = in_cell[width * cell + part]
            graph.peers[at] = of_digit[WIDEST_SET * digit + part] & ~graph.cellmates[at] & (
                in_unit[units[BY_BOX]] | in_unit[units[BY_ROW]] | in_unit[units[BY_COLUMN]]
            )
            graph.rivals[at] = (
                graph.peers[at] | graph.cellmates[at] & ~of_digit[WIDEST_SET * digit + part]
            )
    for group in range(GROUPS):
        if group == UNIT_GROUPS:
            graph.cell_pair_count = count
        groups[count] = group
        count += count_bits(board.options[group]) == 2
    graph.pair_count = count
    for index in range(count):
        group = groups[index]
        digits = board.options[group]
        graph.pairs[index].one = graph.lane_of[MEMBER[group][take_lowest(&digits)]]
        graph.pairs[index].other = graph.lane_of[MEMBER[group][lowest_bit(digits)]]


cdef inline uint64_t weak_slots(int key) noexcept nogil:
    """Return the slots in which an ON turns rivals OFF."""
    return ~0xFFFFULL if key == X_PASS else ~0ULL


cdef void start_pass(Graph* graph, int key) noexcept nogil:
    cdef uint16_t* linked = graph.linked[key - X_PASS]
    cdef uint8_t is_member[CANDIDATES]
    cdef uint64_t slots
    cdef int index, lane, kind, candidate, count = 0
    cdef int first = graph.cell_pair_count if key == X_PASS else 0
    graph.key, graph.partners = key, graph.pairs + first
    graph.partner_count = (graph.cell_pair_count if key == Y_PASS else graph.pair_count) - first
    memset(linked, 0, 2 * GROUPS)
    memset(is_member, 0, graph.size)
    for index in range(graph.partner_count):
        is_member[graph.partners[index].one] = is_member[graph.partners[index].other] = True
    for lane in range(graph.size):
        graph.members[count] = lane
        count += is_member[lane]
    graph.member_count = count
    for index in range(count):
        candidate = graph.candidates[graph.members[index]]
        for kind in range(KINDS):
            linked[GROUP_OF[candidate][kind]] |= BIT_OF[candidate][kind]
    count = 0
    for index in range(graph.member_count):
        lane = graph.members[index]
        candidate = graph.candidates[lane]
        slots = options_around(linked, candidate) & RIVALS[candidate] & weak_slots(key)
        while slots:
            graph.edges[count] = Edge(lane, graph.lane_of[rival_at(candidate, lowest_bit(slots))])
            count += 1
            slots &= slots - 1
    graph.edge_count = count


cdef inline const vec* rivals_in_pass(const Graph* graph, int key) noexcept nogil:
    if key == X_PASS:
        return graph.peers
    return graph.rivals


cdef inline void first_hop(Graph* graph, int width) noexcept nogil:
    """Make the first hop from every candidate.

    A candidate gets its own lane only by way of another ON, which hints at a cycle.
    """
    cdef const vec* rivals = rivals_in_pass(graph, graph.key)
    cdef int index, part, at, one, other
    for part in range(width):
        for index in range(graph.member_count):
            at = width * graph.members[index] + part
            graph.on[at] = graph.off[at] = NONE
        for index in range(graph.partner_count):
            one = width * graph.partners[index].one + part
            other = width * graph.partners[index].other + part
            graph.on[one] |= rivals[other]
            graph.on[other] |= rivals[one]
    for index in range(graph.member_count):
        remove_lane(graph.on + width * graph.members[index], graph.members[index])


cdef inline bint next_hop(Graph* graph, int width) noexcept nogil:
    """Make one more hop in all lanes, and say whether anything new was reached."""
    cdef vec gained = NONE
    cdef vec* on
    cdef vec* off
    cdef const Edge* edges = graph.edges
    cdef const Edge* partners = graph.partners
    cdef int index, part, one, other
    for part in range(width):
        on, off = graph.on + part, graph.off + part
        for index in range(graph.edge_count):
            off[width * edges[index].other] |= on[width * edges[index].one]
        for index in range(graph.partner_count):
            one, other = width * partners[index].one, width * partners[index].other
            gained |= off[other] & ~on[one] | off[one] & ~on[other]
            on[one] |= off[other]
            on[other] |= off[one]
    return any_lane(gained)


cdef void mark_agreeing_groups(Graph* graph, const Board* board, uint8_t* agrees) noexcept nogil:
    """Mark the groups whose members all turn some one candidate OFF, on a fixed board.

    The search for simple chains has just followed its mixed pass to the end, so `on` is complete.
    Chains run both ways, so the lanes that turn a candidate OFF are also what it turns OFF.
    """
    cdef const uint16_t* linked = graph.linked[MIXED_PASS - X_PASS]
    cdef vec shared
    cdef uint64_t slots
    cdef int lane, candidate, part, group, options, width = graph.width
    memset(agrees, 0, GROUPS)
    for part in range(width):
        for lane in range(graph.size):
            candidate, shared = graph.candidates[lane], graph.rivals[width * lane + part]
            slots = options_around(linked, candidate) & RIVALS[candidate]
            while slots:
                shared |= graph.on[
                    width * graph.lane_of[rival_at(candidate, lowest_bit(slots))] + part
                ]
                slots &= slots - 1
            graph.off[lane] = shared
        for group in range(GROUPS):
            options, shared = board.options[group], ~NONE
            if options & options - 1:
                while options:
                    shared &= graph.off[graph.lane_of[MEMBER[group][take_lowest(&options)]]]
                agrees[group] |= any_lane(shared)

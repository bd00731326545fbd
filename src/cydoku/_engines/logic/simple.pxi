# Simple chains, in which a node leads to its own opposite, and cycles.
#
# reach.pxi gives every chain's size. Cycles must be traced, but from few starts: what a cycle of
# k hops removes also has a chain of at most k hops, which ends on the cycle.

cdef enum:  # the order in which the scale tries them from one candidate
    AS_CYCLE, FROM_ON, FROM_OFF


cdef struct Suspects:  # for each lane, between how many hops a useful cycle may start there
    uint16_t fewest[CANDIDATES]  # 0 for none
    uint16_t most[CANDIDATES]


cdef inline int base_tenths(int technique) noexcept nogil:
    return 65 if technique <= Y_CYCLE else 66 if technique == X_CHAIN else 70


cdef Finding simple_finding(int key, bint is_cycle, int hops) noexcept nogil:
    """Return a finding of this length, as yet with no start and no conclusion."""
    cdef Finding finding
    cdef double added = 0
    cdef int size = 2 * hops if is_cycle else 2 * hops + 2
    if key == MIXED_PASS:
        finding.technique = MIXED_CYCLE if is_cycle else MIXED_CHAIN
    else:
        finding.technique = Y_CYCLE if key == Y_PASS else X_CYCLE if is_cycle else X_CHAIN
    for _ in range(tenths_for_size(size)):
        added += 0.1
    finding.rating = base_tenths(finding.technique) / 10.0 + added
    finding.rank = rank_of(size, key, 0)
    return finding


cdef inline Finding starting_at(Finding finding, int candidate, int way) noexcept nogil:
    """Give a finding its start.

    The low 16 bits of the rank are left for a cycle's last ON and the slot of its last OFF.
    """
    finding.start = 2 * candidate + (way != FROM_OFF)
    finding.conclusion = finding.start ^ 1
    finding.rank |= <uint32_t>candidate << 18 | way << 16
    return finding


cdef inline bint is_cycle(const Finding* finding) noexcept nogil:
    return finding.technique in (X_CYCLE, Y_CYCLE, MIXED_CYCLE)


cdef void offer_chains(Search* search, const vec* newly_false, int hops) noexcept nogil:
    cdef const Graph* graph = &search.graph
    cdef Finding chain = simple_finding(graph.key, False, hops), finding
    cdef List* lanes = &search.scratch
    cdef int index, end, other
    lanes.size = list_lanes(newly_false, graph.size, &lanes.items[0])
    for index in range(lanes.size):
        finding = starting_at(chain, graph.candidates[lanes.items[index]], FROM_ON)
        offer(search, &finding)
    for index in range(2 * graph.partner_count):
        end, other = graph.partners[index >> 1].one, graph.partners[index >> 1].other
        if index & 1:
            end, other = other, end
        if has_lane(graph.on + graph.width * end, other):
            finding = starting_at(chain, graph.candidates[end], FROM_OFF)
            offer(search, &finding)


cdef inline void mark_suspects(
    Search* search, const vec* spent, const vec* refuted, int hops, int width
) noexcept nogil:
    """Mark the candidates at which a useful cycle of so many hops may start.

    A victim sees two *ends* on the cycle, and has a chain to each. They differ, unless the board
    has no solution and an end is refuted too.

    spent: the lanes whose chains are too short for such a cycle to beat.
    """
    cdef const Graph* graph = &search.graph
    cdef vec victims[WIDEST_SET]
    cdef vec ends[WIDEST_SET]
    cdef vec feeders[WIDEST_SET]
    cdef vec once, seen, all_victims = NONE
    cdef uint16_t* returning = search.scratch.items
    cdef int index, lane, part, at, count = 0

    # 1. Only a candidate whose chains return to it can be on a cycle.
    for index in range(graph.member_count):
        lane = returning[count] = graph.members[index]
        count += has_lane(graph.on + width * lane, lane)

    # 2. The victims: candidates whose chains reach two of those, which they also see.
    for part in range(width):
        once = victims[part] = ends[part] = feeders[part] = NONE
        for index in range(count):
            at = width * returning[index] + part
            seen = graph.on[at] & graph.peers[at] & ~spent[part]
            if search.findings.keeps_all and has_lane(refuted, returning[index]):
                once |= seen
            victims[part] |= once & seen
            once |= seen
        all_victims |= victims[part]
    if not any_lane(all_victims):
        return

    # 3. The ends that those reach, and the *feeders*: all that lead to an end.
    for index in range(count):
        at, seen = width * returning[index], NONE
        for part in range(width):
            seen |= graph.on[at + part] & graph.peers[at + part] & victims[part]
        if any_lane(seen):
            add_lane(ends, returning[index])
            for part in range(width):
                feeders[part] |= graph.on[at + part]

    # 4. A cycle's start leads to an end, and an end leads back to it.
    for index in range(count):
        lane = returning[index]
        if has_lane(feeders, lane) & share_lanes(graph.on + width * lane, ends, width):
            search.suspects.fewest[lane] = search.suspects.fewest[lane] or hops
            search.suspects.most[lane] = hops


cdef inline void sweep(Search* search, int width) noexcept nogil:
    """Offer the pass's chains, and mark where its cycles may start."""
    cdef Graph* graph = &search.graph
    cdef const vec* rivals = rivals_in_pass(graph, graph.key)
    cdef vec spent[WIDEST_SET]
    cdef vec refuted[WIDEST_SET]
    cdef vec newly[WIDEST_SET]
    cdef vec found, any_found
    cdef Finding cycle
    cdef int part, index, at, hops = 1
    cdef bint grows = True
    clear_lanes(spent)
    clear_lanes(refuted)
    first_hop(graph, width)
    while True:
        # 1. A candidate is refuted once it has turned one of its own rivals ON.
        any_found = NONE
        for part in range(width):
            found = NONE
            for index in range(graph.member_count):
                at = width * graph.members[index] + part
                found |= graph.on[at] & rivals[at]
            newly[part] = found & ~refuted[part]
            any_found |= found

        # 2. That is a chain, and may be the sign of a cycle.
        if any_lane(any_found) and graph.key != Y_PASS and grows:
            offer_chains(search, newly, hops)
        if any_lane(any_found) and hops > 1:
            mark_suspects(search, spent, refuted, hops, width)
        for part in range(width):
            spent[part] = refuted[part] if graph.key == MIXED_PASS else NONE
            refuted[part] |= newly[part]

        # 3. One more hop, while something so long could still be the best.
        hops += 1
        cycle = simple_finding(graph.key, True, hops)
        if not (grows and may_win(&search.findings, &cycle)):
            return
        grows = next_hop(graph, width)


cdef void offer_cycles(Search* search, int lane) noexcept nogil:
    cdef const Graph* graph = &search.graph
    cdef const Tree* tree = &search.tree
    cdef const vec* rivals = rivals_in_pass(graph, graph.key)
    cdef List* removals = &search.scratch
    cdef Finding finding
    cdef int key = graph.key, start = graph.candidates[lane], hops = search.suspects.most[lane]
    cdef uint64_t slots = slots_of_partners(search.base, start) & strong_slots(key)
    cdef int partner, index, last, slot, number
    while hops >= search.suspects.fewest[lane]:
        finding = starting_at(simple_finding(key, True, hops), start, AS_CYCLE)
        if may_win(&search.findings, &finding):
            break
        hops -= 1
    else:
        return
    grow_tree(search, key, 2 * start + 1, hops - 1)
    while slots:
        partner = rival_at(start, lowest_bit(slots))
        slots &= slots - 1
        for index in range(1, tree.size):
            last = tree.ons[index] >> 1
            if tree.hops[index] + 1 < search.suspects.fewest[lane] or not has_lane(
                rivals + graph.width * graph.lane_of[partner], graph.lane_of[last]
            ):
                continue
            slot = slot_between(last, partner)
            if not close_cycle(search, key, index, slot):
                continue
            list_cycle_removals(graph, &search.path, removals)
            for number in range(removals.size):
                finding = simple_finding(key, True, tree.hops[index] + 1)
                finding = starting_at(finding, start, AS_CYCLE)
                finding.rank |= index << 6 | slot
                finding.conclusion = 2 * removals.items[number]
                offer(search, &finding)


cdef void search_simple_chains(Search* search, const Board* board) noexcept nogil:
    cdef Graph* graph = &search.graph
    cdef Finding cheapest
    cdef int key, index
    search.base = board
    clear_findings(&search.findings)
    build_graph(graph, board)
    for key in range(X_PASS, MIXED_PASS + 1):
        cheapest = simple_finding(key, True, 2)
        if not (graph.size and may_win(&search.findings, &cheapest)):
            return
        start_pass(graph, key)
        memset(search.suspects.fewest, 0, 2 * graph.size)
        if graph.width == 1:  # the usual case, for the compiler to make the most of
            sweep(search, 1)
        else:
            sweep(search, graph.width)
        for index in range(graph.member_count):
            if search.suspects.fewest[graph.members[index]]:
                offer_cycles(search, graph.members[index])


cdef void trace_path(Search* search, const Finding* finding) noexcept nogil:
    cdef const Graph* graph = &search.graph
    cdef const Tree* tree = &search.tree
    cdef int key = key_of(finding), start = finding.start >> 1, index = 0, last
    cdef const vec* rivals = rivals_in_pass(graph, key)
    grow_tree(search, key, finding.start, size_of(finding) // 2 - 1)
    search.path.size = 0
    if is_cycle(finding):
        close_cycle(search, key, finding.rank >> 6 & 0x3FF, finding.rank & 63)
    elif finding.conclusion & 1:
        add_ancestry(&search.path, tree, finding.conclusion)
    else:
        rivals += graph.width * graph.lane_of[start]
        while not has_lane(rivals, graph.lane_of[tree.ons[index] >> 1]):
            index += 1
        last = tree.ons[index] >> 1
        add_to_path(&search.path, 2 * start, GROUP_OF[last][slot_between(last, start) >> 4])
        add_ancestry(&search.path, tree, tree.ons[index])


cdef void write_simple_proof(Search* search, const Finding* finding, Proof* proof) noexcept nogil:
    cdef const Path* path = &search.path
    cdef int index
    trace_path(search, finding)
    begin_proof(proof, finding, 1)
    begin_branch(proof, path.size)
    for index in range(path.size - 1):
        begin_link(proof, path.nodes[index], path.reasons[index], 1)
        note(proof, index + 1)
        if is_cycle(finding):
            rely_on(proof, path.reasons[index])
    begin_link(proof, finding.start, ASSUMED, 0)


cdef bint find_simple_chain(Attempt* attempt) noexcept nogil:
    cdef Search* search = attempt.search
    cdef const Finding* best = &search.findings.items[0]
    search_simple_chains(search, attempt.board)
    if not search.findings.size:
        return False
    conclude(best, base_tenths(best.technique), attempt.step)
    if is_cycle(best):
        trace_path(search, best)
        list_cycle_removals(&search.graph, &search.path, &attempt.step.removals)
    return True

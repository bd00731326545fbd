# Traces the simple chains from one node, breadth first and in the scale's order.

cdef struct Tree:
    int size
    uint16_t ons[CANDIDATES + 1]  # nodes, in the order in which they were derived
    uint16_t hops[CANDIDATES + 1]  # from the first ON to each of those
    uint8_t is_known[NODES]
    uint16_t parent[NODES]
    uint16_t reason[NODES]  # the group that links it to its parent


cdef struct Path:  # from the last node back to the one assumed
    int size
    uint16_t nodes[NODES + 2]
    uint16_t reasons[NODES + 2]


cdef inline uint64_t strong_slots(int key) noexcept nogil:
    """Return the slots in which an OFF turns a partner ON."""
    return 0xFFFF if key == Y_PASS else weak_slots(key)


cdef inline int slot_between(int candidate, int rival) noexcept nogil:
    """Return the slot in which a candidate finds this one of its rivals."""
    cdef int kind = BY_CELL
    while GROUP_OF[candidate][kind] != GROUP_OF[rival][kind]:
        kind += 1
    return 16 * kind + lowest_bit(BIT_OF[rival][kind])


cdef inline bint derive(Tree* tree, int node, int parent, int reason) noexcept nogil:
    if tree.is_known[node]:
        return False
    tree.is_known[node], tree.parent[node], tree.reason[node] = True, parent, reason
    return True


cdef inline void derive_partners(
    Tree* tree, const Board* board, int key, int candidate, int hops
) noexcept nogil:
    cdef uint64_t slots = slots_of_partners(board, candidate) & strong_slots(key)
    cdef int slot, node
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        node = 2 * rival_at(candidate, slot) + 1
        tree.ons[tree.size], tree.hops[tree.size] = node, hops
        tree.size += derive(tree, node, 2 * candidate, GROUP_OF[candidate][slot >> 4])


cdef void grow_tree(Search* search, int key, int start, int most_hops) noexcept nogil:
    """Derive all that follows from a node, but for the OFFs that lead nowhere."""
    cdef Tree* tree = &search.tree
    cdef const uint16_t* linked = search.graph.linked[key - X_PASS]
    cdef uint64_t slots
    cdef int index = 0, candidate, slot, rival
    memset(tree.is_known, 0, NODES)
    derive(tree, start, NOTHING, ASSUMED)
    tree.ons[0], tree.hops[0], tree.size = start, 0, start & 1
    if not start & 1:
        derive_partners(tree, search.base, key, start >> 1, 0)
    while index < tree.size and tree.hops[index] < most_hops:
        candidate = tree.ons[index] >> 1
        slots = options_around(linked, candidate) & RIVALS[candidate] & weak_slots(key)
        while slots:
            slot = lowest_bit(slots)
            slots &= slots - 1
            rival = rival_at(candidate, slot)
            if derive(tree, 2 * rival, tree.ons[index], GROUP_OF[candidate][slot >> 4]):
                derive_partners(tree, search.base, key, rival, tree.hops[index] + 1)
        index += 1


cdef inline void add_to_path(Path* path, int node, int reason) noexcept nogil:
    path.nodes[path.size], path.reasons[path.size] = node, reason
    path.size += 1


cdef inline void add_ancestry(Path* path, const Tree* tree, int node) noexcept nogil:
    while node != NOTHING:
        add_to_path(path, node, tree.reason[node])
        node = tree.parent[node]


cdef bint close_cycle(Search* search, int key, int index, int slot) noexcept nogil:
    """Make the path that returns to the tree's start by a rival of one of its ONs.

    False if that rival is OFF on the path already.
    """
    cdef const Tree* tree = &search.tree
    cdef Path* path = &search.path
    cdef int last = tree.ons[index] >> 1, rival = rival_at(last, slot), link
    cdef uint64_t slots = slots_of_partners(search.base, rival) & strong_slots(key)
    while rival_at(rival, lowest_bit(slots)) != tree.ons[0] >> 1:
        slots &= slots - 1
    path.size = 0
    add_to_path(path, tree.ons[0], GROUP_OF[rival][lowest_bit(slots) >> 4])
    add_to_path(path, 2 * rival, GROUP_OF[last][slot >> 4])
    add_ancestry(path, tree, tree.ons[index])
    for link in range(2, path.size):
        if path.nodes[link] == 2 * rival:
            return False
    return True


cdef void list_cycle_removals(const Graph* graph, const Path* path, List* removals) noexcept nogil:
    """List the candidates outside the cycle that see both an ON and an OFF of their digit."""
    cdef vec victims[WIDEST_SET]
    cdef vec near_on, near_off, inside
    cdef int part, index, on, off
    for part in range(graph.width):
        near_on = near_off = inside = NONE
        for index in range(path.size >> 1):
            on = graph.width * graph.lane_of[path.nodes[2 * index] >> 1] + part
            off = graph.width * graph.lane_of[path.nodes[2 * index + 1] >> 1] + part
            near_on |= graph.peers[on]
            near_off |= graph.peers[off]
            inside |= graph.cellmates[on] | graph.cellmates[off]
        victims[part] = near_on & near_off & ~inside
    removals.size = list_lanes(&victims[0], graph.size, &removals.items[0])
    for index in range(removals.size):
        removals.items[index] = graph.candidates[removals.items[index]]

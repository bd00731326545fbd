# A *branch*: all that follows from one assumption, with the first reason for each node.

cdef enum:  # Each level rates half a point more than the one before.
    NISHIO_LEVEL  # one digit alone
    MULTIPLE_LEVEL  # on a board that does not change
    DYNAMIC_LEVEL  # each OFF leaves the board, so that new partners appear
    PLUS_LEVEL  # patterns too, whenever nothing else follows
    SIMPLE_INSIDE  # and then chains within the chain
    MULTIPLE_INSIDE
    DYNAMIC_INSIDE
    NESTED_INSIDE


cdef enum:
    NODE_WORDS = 23  # in a set of nodes
    FIRST_LEMMA = 0x10000  # from here on, a reason is a place in the search's lemmas


cdef struct Link:
    uint16_t node
    uint16_t trigger  # the number of the parent that set it off
    uint32_t reason  # a group, ASSUMED or a lemma
    uint32_t least  # a lower bound on the size of what it rests on in this branch
    uint32_t inner  # and on that of the inner chains there


cdef struct Branch:
    int end  # The links count from 1. One that contradicts another stands here, unrecorded.
    bint has_clash
    uint64_t nodes[NODE_WORDS]
    uint16_t known[CANDIDATES]  # twice the link's number, plus 1 if it is ON; or 0
    Link links[CANDIDATES + 2]  # last, since a search keeps only those in use


cdef struct Frontier:  # the links whose OFFs are still to be followed
    int first
    int end
    uint16_t numbers[CANDIDATES + 2]


cdef inline bint turn_off_rivals(
    Branch* branch, Frontier* frontier, const Board* board, int number, uint64_t slots
) noexcept nogil:
    """Turn OFF the rivals of an ON. Returns False at a contradiction."""
    cdef Link link = branch.links[number]
    cdef int candidate = link.node >> 1, end = branch.end, waiting = frontier.end, rival, known
    slots &= options_around(board.options, candidate) & RIVALS[candidate]
    link.trigger, link.least = number, link.least + 1
    while slots:
        link.reason = GROUP_OF[candidate][lowest_bit(slots) >> 4]
        rival = MEMBER[link.reason][lowest_bit(slots) & 15]
        link.node, known = 2 * rival, branch.known[rival]
        branch.links[end] = link
        if known & 1:
            break
        # A test of `known` would be a branch that the processor could not predict.
        branch.known[rival], frontier.numbers[waiting] = known | 2 * end * (not known), end
        end += not known
        waiting += not known
        slots &= slots - 1
    branch.end, frontier.end = end, waiting
    return not slots


cdef inline bint turn_on_partners(
    Branch* branch, const Board* board, int number, uint64_t slots
) noexcept nogil:
    """Turn ON the partners of an OFF. Returns False at a contradiction."""
    cdef Link link = branch.links[number]
    cdef int candidate = link.node >> 1, partner
    slots &= slots_of_partners(board, candidate)
    link.trigger, link.least = number, link.least + 1
    while slots:
        link.reason = GROUP_OF[candidate][lowest_bit(slots) >> 4]
        partner = MEMBER[link.reason][lowest_bit(slots) & 15]
        slots &= slots - 1
        if not branch.known[partner] & 1:
            link.node = 2 * partner + 1
            branch.links[branch.end] = link
            if branch.known[partner]:
                return False
            branch.known[partner] = 2 * branch.end + 1
            branch.end += 1
    return True


cdef inline void record_off(Branch* branch, Frontier* frontier, Link link) noexcept nogil:
    branch.links[branch.end] = link
    branch.known[link.node >> 1] = 2 * branch.end
    frontier.numbers[frontier.end] = branch.end
    frontier.end += 1
    branch.end += 1


cdef bint propagate(Search* search, Branch* branch, Frontier* frontier) noexcept nogil:
    """Follow the OFFs in turn, and at once the ONs that each gives.

    Returns False at a contradiction.
    """
    cdef Board* board = &search.board
    cdef uint64_t slots = weak_slots(X_PASS if search.level == NISHIO_LEVEL else MIXED_PASS)
    cdef bint is_dynamic = search.level != MULTIPLE_LEVEL
    cdef int number, first_on
    while frontier.first < frontier.end:
        number, first_on = frontier.numbers[frontier.first], branch.end
        frontier.first += 1
        if not turn_on_partners(branch, board, number, slots):
            return False
        if is_dynamic:
            remove(board, branch.links[number].node >> 1)
        for number in range(first_on, branch.end):
            if not turn_off_rivals(branch, frontier, board, number, slots):
                return False
    return True


cdef void grow_branch(Search* search, Branch* branch, int node) noexcept nogil:
    cdef Frontier* frontier = &search.frontier
    cdef Link assumed = Link(node, 0, ASSUMED, 1, 0)
    cdef uint64_t stale[3]
    memset(branch.known, 0, sizeof(branch.known))
    search.board = search.base[0]
    search.board.changes = stale[0] = stale[1] = stale[2] = 0
    branch.end, frontier.first, frontier.end = 1, 0, 0
    if node & 1:
        branch.links[1], branch.known[node >> 1], branch.end = assumed, 3, 2
        turn_off_rivals(
            branch, frontier, &search.board, 1,
            weak_slots(X_PASS if search.level == NISHIO_LEVEL else MIXED_PASS),
        )
    else:
        record_off(branch, frontier, assumed)
    while True:
        branch.has_clash = not propagate(search, branch, frontier)
        if must_stop(search.watch, 20 + branch.end) or branch.has_clash:
            return
        if search.level < PLUS_LEVEL or not resume(search, branch, stale):
            return


cdef const Branch* branch_from(Search* search, int node) noexcept nogil:
    """Return a node's branch. Each is grown once, and kept until the search is over."""
    cdef Branch* branch = search.branches[node]
    cdef int number
    if not branch:
        branch = search.branches[node] = <Branch*>search.free_memory
        grow_branch(search, branch, node)
        memset(branch.nodes, 0, sizeof(branch.nodes))
        for number in range(1, branch.end):
            node = branch.links[number].node
            branch.nodes[node >> 6] |= 1ULL << (node & 63)
        search.free_memory += sizeof(Branch) - sizeof(Link) * (CANDIDATES + 1 - branch.end)
    return branch


cdef void forget_branches(Search* search) noexcept nogil:
    memset(search.branches, 0, sizeof(search.branches))
    search.free_memory, search.lemmas.size = <char*>search.memory, 0


cdef inline int list_parents(
    const Search* search, const Branch* branch, int number, uint16_t* parents
) noexcept nogil:
    """Write the numbers of a link's parents, the trigger first, and return how many they are.

    An ON rests on the OFFs of all the other members of its group.
    """
    cdef const Link* link = &branch.links[number]
    cdef const Lemma* lemma
    cdef int options, candidate, index, count = 1
    if link.reason == ASSUMED:
        return 0
    if link.reason >= FIRST_LEMMA:
        lemma = lemma_of(search, link)
        for index in range(<int>lemma.parent_count):
            parents[index] = branch.known[parents_of(lemma)[index]] >> 1
        return lemma.parent_count
    parents[0] = link.trigger
    options = search.base.options[link.reason] if link.node & 1 else 0
    while options:
        candidate = MEMBER[link.reason][take_lowest(&options)]
        parents[count] = branch.known[candidate] >> 1
        count += (candidate != link.node >> 1) & (parents[count] != link.trigger)
    return count


cdef struct Ancestry:  # a link and all that it rests on, breadth first
    int size
    uint16_t numbers[CANDIDATES + 2]
    uint16_t place_of[CANDIDATES + 2]  # for each link, its place among those, counting from 1
    uint16_t parents[CANDIDATES + 1]


cdef void trace_ancestry(Search* search, const Branch* branch, int number) noexcept nogil:
    cdef Ancestry* ancestry = &search.ancestry
    cdef int index, parent, done = 0, size = 1
    cdef bint is_new
    memset(ancestry.place_of, 0, 2 * (branch.end + 1))
    ancestry.numbers[0], ancestry.place_of[number] = number, 1
    while done < size:
        for index in range(list_parents(search, branch, ancestry.numbers[done], ancestry.parents)):
            parent = ancestry.numbers[size] = ancestry.parents[index]
            is_new = not ancestry.place_of[parent]
            size += is_new
            ancestry.place_of[parent] |= size * is_new
        done += 1
    ancestry.size = size

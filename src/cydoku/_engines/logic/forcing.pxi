# Forcing chains: an assumption that contradicts itself, or a node that follows from each of some
# assumptions of which one must hold.

cdef struct Search:  # for chains on one board; a chain inside a chain has its own
    Graph graph
    Watch* watch
    Search* inner  # made when first needed
    bint keeps_proofs  # of its lemmas
    const Board* base
    int level
    Findings findings
    List scratch
    Tree tree
    Path path
    Suspects suspects

    Board board  # of the branch that is growing
    Frontier frontier
    Patterns patterns
    Words lemmas
    Ancestry ancestry
    uint64_t identities[9 * CANDIDATES]  # of the inner chains that a finding has counted
    Branch* branches[NODES]
    char* free_memory
    Branch memory[NODES]  # only as much is touched as the branches need
    void* allocation


cdef struct Fork:  # the branches of a finding, and the link of each that matters
    int size
    const Branch* branches[9]
    int numbers[9]


cdef Search* open_search(Watch* watch, bint is_inner) noexcept nogil:
    cdef void* allocation = required(malloc(sizeof(Search) + ALIGNMENT), watch)
    cdef Search* search = <Search*>aligned(allocation)
    if not allocation:
        return NULL
    # Without the cast this NULL is a void*, which the 64-lane build, being C++, refuses.
    search.allocation, search.watch, search.inner = allocation, watch, <Search*>NULL
    search.lemmas = Words(NULL, 0, 0, False)
    search.findings.keeps_all, search.keeps_proofs = is_inner, False
    return search


cdef void close_search(Search* search) noexcept nogil:
    if search:
        close_search(search.inner)
        free(search.lemmas.items)
        free(search.allocation)


cdef inline int technique_of(int level) noexcept nogil:
    return min(NISHIO + level, <int>NESTED_CHAINS)


cdef int measure(Search* search, const Fork* fork) noexcept nogil:
    """Return a fork's size. Each branch's nodes count apart, but an inner chain counts once."""
    cdef const Link* link
    cdef const Lemma* lemma
    cdef int prong, index, other, size = 0, counted = 0
    for prong in range(fork.size):
        trace_ancestry(search, fork.branches[prong], fork.numbers[prong])
        size += search.ancestry.size
        if search.level < SIMPLE_INSIDE:
            continue
        for index in range(search.ancestry.size):
            link = &fork.branches[prong].links[search.ancestry.numbers[index]]
            if link.reason >= FIRST_LEMMA and lemma_of(search, link).size:
                lemma, other = lemma_of(search, link), 0
                search.identities[counted] = identity_of(lemma)
                while search.identities[other] != search.identities[counted]:
                    other += 1
                if other == counted:
                    size += lemma.size
                    counted += 1
    return size


cdef inline void offer_fork(
    Search* search, const Fork* fork, int key, int start, int conclusion, uint32_t order
) noexcept nogil:
    cdef const Link* link
    cdef Finding finding
    cdef uint32_t least = 0, inner = 0
    cdef int prong
    for prong in range(fork.size):
        link = &fork.branches[prong].links[fork.numbers[prong]]
        least, inner = least + link.least, max(inner, link.inner)
    finding = Finding(
        0, rank_of(least + inner, key, order), technique_of(search.level), start, conclusion
    )
    if wins(search, &finding):
        if search.level != MULTIPLE_LEVEL:  # There, each node has one parent.
            finding.rank = rank_of(measure(search, fork), key, order)
        offer(search, &finding)


cdef inline void fork_at_clash(Fork* fork, const Branch* branch) noexcept nogil:
    cdef int node = branch.links[branch.end].node
    fork.size, fork.branches[0], fork.branches[1] = 2, branch, branch
    fork.numbers[node & 1], fork.numbers[~node & 1] = branch.known[node >> 1] >> 1, branch.end


cdef void fork_from(Search* search, Fork* fork, int key, int start) noexcept nogil:
    """Make the fork of the branches from each member of the group `start`.

    For BOTH_WAYS, `start` is an ON, and the branches are those of it and of its OFF.
    """
    cdef int options
    if key == BOTH_WAYS:
        fork.size, fork.branches[0] = 2, branch_from(search, start)
        fork.branches[1] = branch_from(search, start ^ 1)
        return
    options, fork.size = search.base.options[start], 0
    while options:
        fork.branches[fork.size] = branch_from(search, 2 * MEMBER[start][take_lowest(&options)] + 1)
        fork.size += 1


cdef inline void aim(Fork* fork, int node) noexcept nogil:
    cdef int prong
    for prong in range(fork.size):
        fork.numbers[prong] = fork.branches[prong].known[node >> 1] >> 1


cdef void offer_common_nodes(Search* search, int key, int start, uint32_t order) noexcept nogil:
    """Offer what follows in all branches: ONs before OFFs, each in the first branch's order."""
    cdef Fork fork
    cdef uint64_t common[NODE_WORDS]
    cdef int prong, word, node
    fork_from(search, &fork, key, start)
    memcpy(common, fork.branches[0].nodes, sizeof(common))
    for prong in range(1, fork.size):
        for word in range(NODE_WORDS):
            common[word] &= fork.branches[prong].nodes[word]
    if search.watch.stopped:
        return
    for word in range(NODE_WORDS):
        while common[word]:
            node = 64 * word + lowest_bit(common[word])
            common[word] &= common[word] - 1
            aim(&fork, node)
            offer_fork(
                search, &fork, key, start, node, order << 11 | (~node & 1) << 10 | fork.numbers[0]
            )


cdef void offer_contradiction(Search* search, int node) noexcept nogil:
    cdef const Branch* branch = search.memory
    cdef Fork fork
    if search.level == NISHIO_LEVEL:  # It has no other use for the branch.
        grow_branch(search, search.memory, node)
    else:
        branch = branch_from(search, node)
    if branch.has_clash:
        fork_at_clash(&fork, branch)
        offer_fork(search, &fork, CONTRADICTION, node, node ^ 1, node ^ 1)


cdef void try_candidates(Search* search, const uint8_t* solution, int wanted) noexcept nogil:
    """Assume each candidate of the wanted digits ON and OFF.

    A known solution spares half the work.
    """
    cdef int cell, digits, digit, on, size
    for cell in range(CELLS):
        size = count_bits(search.base.options[cell])
        digits = search.base.options[cell] & wanted if size > 1 else 0
        while digits and not search.watch.stopped:
            digit = take_lowest(&digits)
            on = 18 * cell + 2 * digit + 1
            if not solution or solution[cell] != digit + 1:
                offer_contradiction(search, on)
            if not solution or solution[cell] == digit + 1:
                offer_contradiction(search, on ^ 1)
            if size > 2 and search.level != NISHIO_LEVEL:
                offer_common_nodes(search, BOTH_WAYS, on, on)


cdef void try_groups(Search* search) noexcept nogil:
    """Offer what follows from every member of a group.

    The scale takes up a group at its first member, and Multiple skips cells with two digits.
    """
    cdef uint8_t agrees[GROUPS]
    cdef int group, options, first, kind, fewest_digits = 2
    memset(agrees, True, GROUPS)
    if search.level == MULTIPLE_LEVEL:
        fewest_digits = 3
        mark_agreeing_groups(&search.graph, search.base, agrees)
    for group in range(GROUPS):
        options = search.base.options[group]
        if not (agrees[group] and options & options - 1 != 0) or search.watch.stopped:
            continue
        first, kind = MEMBER[group][lowest_bit(options)], BY_CELL
        if count_bits(search.base.options[first // 9]) >= fewest_digits:
            while GROUP_OF[first][kind] != group:
                kind += 1
            offer_common_nodes(search, WHOLE_UNIT if kind else WHOLE_CELL, group, 4 * first + kind)


cdef void search_forcing_chains(
    Search* search, const Board* board, int level, const uint8_t* solution, int digits
) noexcept nogil:
    """Collect the findings of one level.

    For MULTIPLE_LEVEL, the search for simple chains must just have run on the board.
    """
    search.base, search.level = board, level
    clear_findings(&search.findings)
    forget_branches(search)
    if level != MULTIPLE_LEVEL:
        try_candidates(search, solution, digits)
    if level != NISHIO_LEVEL:
        try_groups(search)


cdef void write_branch(Search* search, const Branch* branch, int last, Proof* proof) noexcept nogil:
    cdef Ancestry* ancestry = &search.ancestry
    cdef const Link* link
    cdef int index, count, parent
    trace_ancestry(search, branch, last)
    begin_branch(proof, ancestry.size)
    for index in range(ancestry.size):
        link = &branch.links[ancestry.numbers[index]]
        count = 0
        if proof.words:
            count = list_parents(search, branch, ancestry.numbers[index], ancestry.parents)
        begin_link(proof, link.node, reason_of(search, link), count)
        for parent in range(count):
            note(proof, ancestry.place_of[ancestry.parents[parent]] - 1)
        if proof.words and link.reason >= FIRST_LEMMA:
            copy_support(lemma_of(search, link), proof.words)


cdef void write_forcing_proof(Search* search, const Finding* finding, Proof* proof) noexcept nogil:
    cdef const Branch* branch
    cdef Fork fork
    cdef int prong, key = key_of(finding)
    if key == CONTRADICTION:
        branch = branch_from(search, finding.start)
    else:
        fork_from(search, &fork, key, finding.start)
    if search.watch.stopped:  # Then a branch may be unfinished.
        return
    if key == CONTRADICTION:
        fork_at_clash(&fork, branch)
    else:
        aim(&fork, finding.conclusion)
    begin_proof(proof, finding, fork.size)
    if key == WHOLE_CELL or key == WHOLE_UNIT:
        rely_on(proof, finding.start)
    for prong in range(fork.size):
        write_branch(search, fork.branches[prong], fork.numbers[prong], proof)


cdef bint find_forcing_chain(Attempt* attempt) noexcept nogil:
    """Find the best forcing chain of the level that the attempt's size names."""
    cdef Search* search = attempt.search
    cdef int digits = attempt.stale[0] >> DIGIT_CHANGES if attempt.size == NISHIO_LEVEL else -1
    search.keeps_proofs = False
    search_forcing_chains(search, attempt.board, attempt.size, attempt.solution, digits)
    if search.findings.size:
        conclude(&search.findings.items[0], attempt.step.tenths, attempt.step)
    else:
        attempt.stale[0] = 0
    return search.findings.size != 0

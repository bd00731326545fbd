# What a branch does from PLUS_LEVEL on, when no more singles follow: it looks on its own board for
# patterns, and then for whole chains. Each of those is a *lemma*, from which some OFFs follow.
#
#     assumption -> singles ... stuck -> lemma -> its OFFs -> singles ... -> contradiction
#
# A lemma did not hold before the assumption, so it rests on some of the branch's earlier OFFs.
# Those are its *parents*. It is written in three parts: `begin_lemma`, its pattern or proof, and
# `end_lemma`. The links of its OFFs then name it as their reason.

cdef struct Lemma:  # among a search's words; its support follows, and then its parents
    uint32_t size  # of the inner chain; 0 for a pattern
    uint32_t identity[2]
    uint32_t support_size  # the words of its pattern or proof, if the search keeps them
    uint32_t parent_count  # the candidates that it needs to be OFF


cdef enum:
    LEMMA_WORDS = 5
    CANDIDATE_WORDS = 12  # in a set of candidates


cdef inline const Lemma* lemma_of(const Search* search, const Link* link) noexcept nogil:
    return <const Lemma*>(search.lemmas.items + (link.reason - FIRST_LEMMA))


cdef inline const uint32_t* parents_of(const Lemma* lemma) noexcept nogil:
    return <const uint32_t*>lemma + LEMMA_WORDS + lemma.support_size


cdef inline uint64_t identity_of(const Lemma* lemma) noexcept nogil:
    return <uint64_t>lemma.identity[1] << 32 | lemma.identity[0]


cdef inline int reason_of(const Search* search, const Link* link) noexcept nogil:
    if link.reason < FIRST_LEMMA:
        return link.reason
    return BY_CHAIN if lemma_of(search, link).size else BY_PATTERN


cdef void copy_support(const Lemma* lemma, Words* words) noexcept nogil:
    cdef uint32_t index
    for index in range(lemma.support_size):
        write_word(words, (<const uint32_t*>lemma)[LEMMA_WORDS + index])


cdef inline void begin_lemma(Search* search, Link* link, Proof* proof) noexcept nogil:
    link.reason, proof.identity = FIRST_LEMMA + search.lemmas.size, 0
    for _ in range(LEMMA_WORDS):
        write_word(&search.lemmas, 0)
    proof.words = &search.lemmas if search.keeps_proofs else NULL


cdef inline void gather(uint64_t* candidates, int group, int options) noexcept nogil:
    cdef int candidate
    while options:
        candidate = MEMBER[group][take_lowest(&options)]
        candidates[candidate >> 6] |= 1ULL << (candidate & 63)


cdef bint end_lemma(
    Search* search, const Branch* branch, Link* link, const uint64_t* parents, int size,
    uint64_t identity,
) noexcept nogil:
    """Complete the link for the lemma's OFFs.

    Returns False if it has no parents, or the search is over.
    """
    cdef const Link* parent
    cdef Lemma* lemma
    cdef int64_t first_parent = search.lemmas.size
    cdef uint64_t word
    cdef int index, candidate
    link.least = link.inner = 0
    for index in range(CANDIDATE_WORDS):
        word = parents[index]
        while word:
            candidate = 64 * index + lowest_bit(word)
            word &= word - 1
            write_word(&search.lemmas, candidate)
            parent = &branch.links[branch.known[candidate] >> 1]
            link.least, link.inner = max(link.least, parent.least), max(link.inner, parent.inner)
    if search.lemmas.is_incomplete:
        run_out_of_memory(search.watch)
    if search.watch.stopped:
        return False
    lemma = <Lemma*>lemma_of(search, link)
    lemma.size, lemma.identity[0], lemma.identity[1] = size, identity, identity >> 32
    lemma.support_size = first_parent - (link.reason - FIRST_LEMMA) - LEMMA_WORDS
    lemma.parent_count = search.lemmas.size - first_parent
    link.least, link.inner = max(link.least, lemma.parent_count) + 1, link.inner + size
    return lemma.parent_count != 0


cdef inline bint keep_unknown(List* removals, const Branch* branch) noexcept nogil:
    cdef int index, count = 0
    for index in range(removals.size):
        removals.items[count] = removals.items[index]
        count += not branch.known[removals.items[index]]
    removals.size = count
    return count != 0


cdef inline void queue_removals(Search* search, Branch* branch, Link link) noexcept nogil:
    cdef int index
    for index in range(search.scratch.size):
        link.node = 2 * search.scratch.items[index]
        record_off(branch, &search.frontier, link)


cdef bint queue_patterns(Search* search, Branch* branch, int technique) noexcept nogil:
    """Queue the OFFs of the patterns that were listed, and say whether there are any.

    A pattern rests on the lost options of its bases that would have spoiled it.
    """
    cdef const Pattern* pattern
    cdef uint64_t parents[CANDIDATE_WORDS]
    cdef Link link = Link(0, 0, 0, 0, 0)
    cdef Proof proof
    cdef int index, member, group
    for index in range(search.patterns.size):
        pattern = &search.patterns.items[index]
        list_removals(&search.board, pattern, &search.scratch)
        if not keep_unknown(&search.scratch, branch):
            continue
        begin_lemma(search, &link, &proof)
        note(&proof, CLAIMING if technique == POINTING and is_claiming(pattern) else technique)
        note(&proof, pattern.size)
        memset(parents, 0, sizeof(parents))
        for member in range(pattern.size):
            group = pattern.bases[member]
            gather(parents, group, search.base.options[group] & ~pattern.covered)
            note(&proof, group)
            note(&proof, search.board.options[group])
            note(&proof, pattern.covers[member])
        if end_lemma(search, branch, &link, parents, 0, 0):
            queue_removals(search, branch, link)
    return search.frontier.first < search.frontier.end


cdef bint prove_lemma(
    Search* search, const Branch* branch, const Finding* finding, Link* link
) noexcept nogil:
    """Make a lemma of an inner chain. It rests on the lost options of the groups that it uses."""
    cdef Proof proof
    cdef uint64_t parents[CANDIDATE_WORDS]
    cdef int index, group
    begin_lemma(search, link, &proof)
    write_proof(search.inner, finding, &proof)
    memset(parents, 0, sizeof(parents))
    if search.watch.stopped:
        return False
    for index in range(GROUP_WORDS):
        while proof.groups[index]:
            group = 64 * index + lowest_bit(proof.groups[index])
            proof.groups[index] &= proof.groups[index] - 1
            gather(parents, group, search.base.options[group] & ~search.board.options[group])
    return end_lemma(search, branch, link, parents, size_of(finding), proof.identity)


cdef bint queue_findings(Search* search, Branch* branch) noexcept nogil:
    """Queue the inner search's findings, best first.

    An ON counts as the OFFs of the other digits of its cell.
    """
    cdef Findings* findings = &search.inner.findings
    cdef const Finding* finding
    cdef const Finding* proved = NULL
    cdef Link link = Link(0, 0, 0, 0, 0)
    cdef int index, candidate, digits
    sort_findings(findings)
    for index in range(findings.size):
        finding = &findings.items[index]
        candidate, search.scratch.size = finding.conclusion >> 1, 0
        digits = BIT_OF[candidate][BY_CELL]
        if finding.conclusion & 1:
            digits ^= search.board.options[candidate // 9]
        append_members(&search.scratch, candidate // 9, digits)
        if not keep_unknown(&search.scratch, branch) or must_stop(search.watch, 50):
            continue
        if not proved or precedes(proved, finding):  # Or else it is the same cycle again.
            proved = finding if prove_lemma(search, branch, finding, &link) else NULL
        if proved:
            queue_removals(search, branch, link)
    return search.frontier.first < search.frontier.end


cdef bint resume_with_patterns(Search* search, Branch* branch, uint64_t* stale) noexcept nogil:
    """Queue the OFFs of the first kind of pattern that has any.

    The search's own board has no pattern, so only what has changed needs a look.
    """
    cdef Board* board = &search.board
    cdef int family
    list_lockings(board, &search.patterns)
    if queue_patterns(search, branch, POINTING):
        return True
    for family in range(3):
        stale[family] |= board.changes
    board.changes = 0
    list_subsets(board, 2, True, 5, &stale[0], &search.patterns)
    if queue_patterns(search, branch, HIDDEN_PAIR):
        return True
    list_subsets(board, 2, False, 4, &stale[1], &search.patterns)
    if queue_patterns(search, branch, NAKED_PAIR):
        return True
    list_fish(board, 2, &stale[2], &search.patterns)
    return queue_patterns(search, branch, X_WING)


cdef bint resume_with_forcing(Search* search, Branch* branch, int level) noexcept nogil:
    search_forcing_chains(search.inner, &search.board, level, NULL, ALL_DIGITS)
    return queue_findings(search, branch)


cdef bint resume(Search* search, Branch* branch, uint64_t* stale) noexcept nogil:
    """Queue the OFFs of the first family that has any."""
    if resume_with_patterns(search, branch, stale):
        return True
    if search.level == PLUS_LEVEL:
        return False
    if not search.inner:
        search.inner = open_search(search.watch, True)
    if must_stop(search.watch, 1000):
        return False
    search.inner.watch, search.inner.keeps_proofs = search.watch, search.keeps_proofs
    if search.level >= DYNAMIC_INSIDE:
        return resume_with_forcing(search, branch, DYNAMIC_LEVEL) or (
            search.level == NESTED_INSIDE and resume_with_forcing(search, branch, SIMPLE_INSIDE)
        )
    search_simple_chains(search.inner, &search.board)
    return queue_findings(search, branch) or (
        search.level == MULTIPLE_INSIDE and resume_with_forcing(search, branch, MULTIPLE_LEVEL)
    )

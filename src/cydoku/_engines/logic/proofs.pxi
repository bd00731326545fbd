# A finding, link by link. A step's proof is written out as _explain/encoded_steps.py reads it.
# Of a chain inside another, the rating needs only what it is and where it looks.

cdef enum:  # a link's reason, if it is no group
    ASSUMED = NOTHING
    BY_PATTERN = NOTHING - 1
    BY_CHAIN = NOTHING - 2


cdef enum:
    GROUP_WORDS = 6  # in a set of groups


cdef struct Proof:
    Words* words  # or NULL
    uint64_t identity  # a hash of the nodes, in order
    uint64_t groups[GROUP_WORDS]  # a set: those in which the lack of other options matters


cdef inline void note(Proof* proof, uint32_t word) noexcept nogil:
    if proof.words:
        write_word(proof.words, word)


cdef inline void rely_on(Proof* proof, int group) noexcept nogil:
    proof.groups[group >> 6] |= 1ULL << (group & 63)


cdef inline void absorb(Proof* proof, uint64_t number) noexcept nogil:
    proof.identity = (proof.identity + number + 1) * 0x9E3779B97F4A7C15ULL
    proof.identity ^= proof.identity >> 29


cdef void begin_proof(Proof* proof, const Finding* finding, int branch_count) noexcept nogil:
    proof.identity = 0
    memset(proof.groups, 0, sizeof(proof.groups))
    note(proof, finding.technique)
    note(proof, key_of(finding))
    note(proof, finding.start)
    note(proof, branch_count)


cdef inline void begin_branch(Proof* proof, int link_count) noexcept nogil:
    """Start a branch of the proof. Its links follow, the last first."""
    absorb(proof, NODES)
    note(proof, link_count)


cdef inline void begin_link(Proof* proof, int node, int reason, int parent_count) noexcept nogil:
    """Start a link. Its parents' numbers follow, and then any pattern or inner chain."""
    absorb(proof, node)
    if node & 1 and reason < GROUPS:
        rely_on(proof, reason)
    note(proof, node)
    note(proof, reason)
    note(proof, parent_count)


cdef void write_proof(Search* search, const Finding* finding, Proof* proof) noexcept nogil:
    if X_PASS <= key_of(finding) <= MIXED_PASS:
        write_simple_proof(search, finding, proof)
    else:
        write_forcing_proof(search, finding, proof)

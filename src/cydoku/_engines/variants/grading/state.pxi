# The *grader* solves a variant as a player would. It works on the solver's board, peers and houses,
# but with none of its derived constraints and shortcuts, so that each step has a reason to give.
#
# A *condition* is one entry of a rule, or for a rule that covers the board one pair of it. The
# techniques know only conditions, and so a new rule is graded at once.

cdef enum:
    MOST_PAIRS_AT_ONCE = 16  # A rule with more is taken pair by pair.
    MOST_FINDINGS = MOST_AREA * MOST_DIGITS + 1  # Each but the last eliminates a candidate.
    NO_RULE = -1


cdef struct Condition:
    Entry entry
    int rule
    const Constraint* constraint  # for a choice or an automaton
    uint64_t settled[2]  # the hash of its cells when it last had nothing to say; [is_assuming]
    uint64_t needs_at  # their hash when `needs` was found
    int needs  # the digits that it cannot do without


cdef struct Origin:  # of a derived sum
    int area
    Taking taking


cdef struct Finding:  # one technique, applied at one place
    uint16_t technique
    uint16_t place  # a cell, a house, a condition, a sum, an area or a candidate
    uint16_t digits  # those that it is to look at


cdef struct Grader:
    Node start
    Node before_step
    Node before_replay
    Node before_assumption
    Solver* solver
    const uint8_t* solution
    const uint8_t* clues
    Condition* conditions
    int condition_count
    int house_rules[MOST_HOUSES]
    bint is_assuming

    Workshop shop  # for its cages, its areas and its derived sums
    int cage_rules[MOST_AREA]
    int area_count  # or -1 until a technique needs the areas and the sums
    Origin origins[TAKINGS * MOST_AREAS]

    CellSet pattern  # the cells of the last pair, or of the last side of some leftovers
    int next_assumption  # the candidate at which the search for contradictions goes on
    Finding findings[2][MOST_FINDINGS]  # of a hint, and under an assumption; [is_assuming]
    uint16_t* encoded
    int64_t encoded_size
    int64_t encoded_room


cdef inline Grader* grader_in(void* memory) noexcept nogil:
    return <Grader*>solver_in(memory).grader


cdef inline bint is_filled(Solver* solver, int cell) noexcept nogil:
    """Say whether a cell has one digit, which its peers have lost."""
    return has_cell(&solver.node.spread, cell)


cdef inline bint is_full(Solver* solver) noexcept nogil:
    return size_of(solver.node.spread) == 16 * vectors_for(solver.side)


cdef inline uint64_t hash_of(Solver* solver, Entry entry) noexcept nogil:
    """Return a hash of the digits that an entry's cells have left, and of which are filled.

    It is never 0.
    """
    cdef uint64_t hashed = 0
    cdef int index, state
    for index in range(entry.count):
        state = board_of(solver)[entry.cells[index]] << 1 | is_filled(solver, entry.cells[index])
        hashed = (hashed + state) * 0x9E3779B97F4A7C15ULL
        hashed ^= hashed >> 32
    return hashed | 1


cdef bint are_whole_houses(Solver* solver, Entry entry) noexcept nogil:
    cdef CellSet rest = cells_of(entry)
    cdef int house
    if entry.count % solver.side or size_of(rest) != entry.count:
        return False
    for house in range(solver.house_count):
        if is_empty(without(solver.house_cells[house], rest)):
            rest = without(rest, solver.house_cells[house])
    return is_empty(rest)


cdef bint is_plain_sum(Entry entry) noexcept nogil:
    cdef int index
    for index in range(entry.count):
        if entry.words[1 + index] != 1:
            return False
    return True


cdef void add_condition(Grader* grader, Entry entry, int rule) noexcept nogil:
    cdef Solver* solver = grader.solver
    cdef Condition* condition = &grader.conditions[grader.condition_count]
    memset(condition, 0, sizeof(Condition))
    condition.entry, condition.rule = entry, rule
    grader.condition_count += 1
    if entry.kind == CHOICE:
        add_choice(solver, entry)
    elif entry.kind == AUTOMATON:
        add_entry(solver, entry).data = entry.words
    if entry.kind == CHOICE or entry.kind == AUTOMATON:
        condition.constraint = &solver.constraints[solver.constraint_count - 1]


cdef void add_conditions_of(Grader* grader, Entry entry, int rule) noexcept nogil:
    """Add an entry's conditions.

    A sum or a set of whole houses says nothing new. It would make hidden singles count as simple.
    """
    cdef Solver* solver = grader.solver
    cdef Workshop* shop = &grader.shop
    cdef bint is_cage = entry.kind == SUM and is_plain_sum(entry)
    cdef int pair
    if not entry.count or (is_cage or entry.kind == SETS) and are_whole_houses(solver, entry):
        return
    if entry.kind == PAIRS and entry.count > 2 * MOST_PAIRS_AT_ONCE:
        for pair in range(entry.count // 2):
            add_condition(
                grader, Entry(PAIRS, 2, entry.size, entry.cells + 2 * pair, entry.words), rule
            )
        return
    add_condition(grader, entry, rule)
    if is_cage and add_cage(shop, Known(cells_of(entry), NO_CELLS, entry.count, entry.words[0])):
        grader.cage_rules[shop.cage_count - 1] = rule


cdef void load_rules(Grader* grader, const int32_t* program, bint are_peers_known) noexcept nogil:
    """Go through the rules, for their peers or else for their conditions."""
    cdef Solver* solver = grader.solver
    cdef Entry entry = first_entry(program)
    cdef int rule = NO_RULE
    cdef bint is_distinct
    while entry.kind != END:
        is_distinct = entry.kind == REGION or entry.kind == DISTINCT
        if entry.kind == RULE:
            rule = entry.words[0]
        elif entry.kind == EXPECTED:
            pass
        elif are_peers_known:
            if not (is_distinct or entry.kind == PAIRS and only_differ(solver, entry)):
                add_conditions_of(grader, entry, rule)
        elif is_distinct:
            if solver.house_count < MOST_HOUSES:
                grader.house_rules[solver.house_count] = rule
            add_distinct(solver, entry)
        elif entry.kind == PAIRS:
            add_peers_of_pairs(solver, entry)
        entry = next_entry(entry)


cdef void* open_grader(const int32_t* program) noexcept nogil:
    cdef void* memory = open_board(program, sizeof(Grader))
    cdef Solver* solver = solver_in(memory)
    cdef int house
    if not memory:
        return NULL
    cdef Grader* grader = <Grader*>allot(solver, sizeof(Grader))
    solver.grader, grader.solver, grader.is_assuming = grader, solver, False
    grader.conditions = <Condition*>allot(solver, solver.word_count // 2 * sizeof(Condition))
    grader.condition_count = grader.shop.cage_count = grader.shop.derived_count = 0
    grader.area_count, grader.encoded_room = -1, 0
    grader.encoded = NULL
    for house in range(solver.house_count):
        grader.house_rules[house] = NO_RULE
    load_rules(grader, program, False)
    load_rules(grader, program, True)
    find_blind(solver)
    copy_node(solver, &grader.start, &solver.node)
    return memory


cdef void close_grader(void* memory) noexcept nogil:
    if memory:
        free(grader_in(memory).encoded)
    free(memory)


cdef void derive_sums(Grader* grader) noexcept nogil:
    """List the areas, and the innies and outies of each, unless that has been done."""
    cdef Workshop* shop = &grader.shop
    cdef Known rest
    cdef int area, taking
    if grader.area_count >= 0:
        return
    grader.area_count = list_areas(grader.solver, shop.areas)
    memset(shop.met, 0, sizeof(shop.met))
    for area in range(grader.area_count if shop.cage_count else 0):
        for taking in range(TAKINGS):
            rest = innies_of(
                grader.solver, shop.cages, shop.cage_count, shop.areas[area], <Taking>taking
            )
            if offer(shop, rest, MOST_INNIES + 1):
                grader.origins[shop.derived_count - 1] = Origin(area, <Taking>taking)

# From a program to a solver, with the constraints that follow from those given.

cdef enum:
    # Bounds on what the primitives allot: for all the derived ones, for an entry, and for a word.
    DERIVED_CONSTRAINTS = 1024
    DERIVED_BYTES = 1 << 20
    ENTRY_BYTES = 4096
    WORD_BYTES = 64
    MOST_LOOSE_CELLS = 20  # A longer sum leans too little to be worth uniting.


cdef void add_sum(Solver* solver, Workshop* shop, Entry entry, bint has_totals) noexcept nogil:
    """Add a sum of a program. No cell comes twice in it, and no weight is 0."""
    cdef const int32_t* weights = entry.words + 1
    cdef Known known = Known(NO_CELLS, NO_CELLS, entry.count, entry.words[0])
    cdef CellSet alike
    cdef bint is_plain = True
    cdef int index, other
    shop.parts.count = 0
    for index in range(entry.count):
        if not has_cell(&known.added, entry.cells[index]):
            alike, is_plain = NO_CELLS, is_plain and weights[index] == 1
            for other in range(index, entry.count):
                if weights[other] == weights[index]:
                    add_cell(&alike, entry.cells[other])
            known.added = either(known.added, alike)
            cut_into_parts(solver, alike, weights[index], &shop.parts)
    if not entry.count:
        solver.is_impossible |= known.target != 0
        return
    add_parts(solver, &shop.parts, known.target, has_totals)
    if not is_plain or solver.is_impossible:
        return
    add_cage(shop, known)
    if shop.parts.count > 1 and shop.loose_count < MOST_LOOSE and known.size <= MOST_LOOSE_CELLS:
        shop.loose[shop.loose_count], shop.loose_count = known, shop.loose_count + 1


cdef void share_peers(Solver* solver, const int32_t* program) noexcept nogil:
    """Give cells that must be equal each other's peers, until nothing changes."""
    cdef Entry entry
    cdef int pair
    cdef bint has_changed = True
    while has_changed:
        entry, has_changed = first_entry(program), False
        while entry.kind != END:
            if entry.kind == PAIRS and are_equal(solver, entry):
                for pair in range(entry.count // 2):
                    has_changed |= merge_peers(
                        solver, entry.cells[2 * pair], entry.cells[2 * pair + 1]
                    )
            entry = next_entry(entry)


cdef void add_simple_entries(Solver* solver, const int32_t* program) noexcept nogil:
    """Add the entries that the sums must know of. The regions come first in a program."""
    cdef Entry entry = first_entry(program)
    cdef int index
    solver.is_symmetric = True
    while entry.kind != END:
        solver.is_symmetric &= entry.kind in (REGION, DISTINCT, PAIRS, RULE, EXPECTED)
        if entry.kind == REGION or entry.kind == DISTINCT:
            add_distinct(solver, entry)
        elif entry.kind == ALLOWED:
            for index in range(entry.count):
                board_of(solver)[entry.cells[index]] &= entry.words[0]
        elif entry.kind == PAIRS:
            add_pairs(solver, entry)
        elif entry.kind == EXPECTED:
            solver.expected = entry
        entry = next_entry(entry)


cdef void add_constraints(Solver* solver, const int32_t* program, bint derives) noexcept nogil:
    cdef Workshop* shop = <Workshop*>allot(solver, sizeof(Workshop))
    cdef Entry entry = first_entry(program)
    shop.cage_count = shop.loose_count = shop.derived_count = 0
    while entry.kind != END:
        if entry.kind == SUM:
            add_sum(solver, shop, entry, derives)
        elif entry.kind == SETS or entry.kind == CHOICE:
            add_choice(solver, entry)
        elif entry.kind == AUTOMATON:
            add_entry(solver, entry).data = entry.words
        entry = next_entry(entry)
    if derives:
        if shop.cage_count:
            add_innies(solver, shop)
        unite_sums(solver, shop)
        add_leftovers(solver)
    tie_totals(solver)


cdef inline void touch(Solver* solver, int variable, int bit) noexcept nogil:
    cdef uint64_t* words = <uint64_t*>(solver.touched + solver.due_count * variable)
    words[bit >> 6] |= <uint64_t>1 << (bit & 63)


cdef void find_touched(Solver* solver) noexcept nogil:
    cdef const Constraint* constraint
    cdef int number, index, size
    solver.due_count = (MOST_HOUSES + solver.constraint_count + 255) >> 8
    size = solver.due_count * sizeof(Due)
    solver.due = <Due*>allot(solver, size)
    solver.touched = <Due*>allot(solver, (FIRST_TOTAL + solver.total_count) * size)
    memset(solver.touched, 0, solver.area * size)
    memset(solver.touched + solver.due_count * FIRST_TOTAL, 0, solver.total_count * size)
    for number in range(solver.house_count):
        for index in range(solver.side):
            touch(solver, solver.houses[number][index], number)
    for number in range(solver.constraint_count):
        constraint = &solver.constraints[number]
        for index in range(constraint.count):
            touch(solver, constraint.variables[index], MOST_HOUSES + number)
        if constraint.total >= 0:
            touch(solver, constraint.total, MOST_HOUSES + number)


cdef void* open_board(const int32_t* program, size_t spare) noexcept nogil:
    """Start a solver that knows only its rows and columns, with room for the program and more.

    Returns memory to `free`, of which most is never touched; or NULL.
    """
    cdef Entry entry = first_entry(program)
    cdef int cell, entries = 0, side = program[0], area = side * side
    while entry.kind != END:
        entries += entry.kind != RULE
        entry = next_entry(entry)
    cdef void* memory = malloc(
        ALIGNMENT + sizeof(Solver) + spare + DERIVED_BYTES
        + <size_t>ENTRY_BYTES * entries + <size_t>WORD_BYTES * (entry.cells - program)
    )
    cdef Solver* solver = solver_in(memory)
    if not memory:
        return NULL
    solver.unused, solver.side, solver.area = <char*>(solver + 1), side, area
    solver.house_count = solver.region_count = solver.constraint_count = solver.total_count = 0
    solver.is_impossible, solver.expected.kind, solver.ticks, solver.budget = 0, END, 0, INT64_MAX
    solver.entry_count, solver.word_count = entries, entry.cells - program
    solver.constraints = <Constraint*>allot(
        solver, (entries + DERIVED_CONSTRAINTS) * sizeof(Constraint)
    )
    memset(solver.links, 0, area * sizeof(Link*))
    memset(solver.peers, 0, area * sizeof(CellSet))
    memset(&solver.node, 0, sizeof(Node))
    for cell in range(16 * vectors_for(side)):
        board_of(solver)[cell] = (1 << side) - 1 if cell < area else 1
        if cell >= area:
            add_cell(&solver.node.spread, cell)
    add_lines(solver)
    return memory


cdef void* load_program(const int32_t* program, bint derives) noexcept nogil:
    """Build a solver, and return memory to `free`; or NULL."""
    cdef size_t stack_size = (program[0] * program[0] + 2) * sizeof(Level)
    cdef void* memory = open_board(program, sizeof(Workshop) + 2 * stack_size)
    cdef Solver* solver = solver_in(memory)
    if not memory:
        return NULL
    solver.levels = <Level*>allot(solver, stack_size)
    solver.steps = <Level*>allot(solver, stack_size)
    add_simple_entries(solver, program)
    if derives:
        share_peers(solver, program)
    find_blind(solver)
    add_constraints(solver, program, derives)
    find_touched(solver)
    add_checks(solver, program, solver.entry_count + solver.word_count // (2 * PAIRS_PER_CHECK))
    solver.start = solver.node
    return memory


cdef inline void put_clues(Solver* solver, Puzzle puzzle) noexcept nogil:
    """Narrow the board to a puzzle's clues and pencil marks."""
    cdef uint16_t* board = board_of(solver)
    cdef int cell
    for cell in range(solver.area):
        board[cell] &= 1 << puzzle.cells[cell] >> 1 if puzzle.cells[cell] else 0xFFFF
        board[cell] &= ~puzzle.forbidden[cell] if puzzle.forbidden else 0xFFFF


cdef void load_puzzle(Solver* solver, Puzzle puzzle) noexcept nogil:
    """Start from a puzzle's clues and pencil marks. Every cell then counts as changed."""
    cdef uint16_t* board = board_of(solver)
    cdef int cell
    restore(solver, &solver.start)
    put_clues(solver, puzzle)
    memset(solver.seen, 0, solver.area * sizeof(uint16_t))
    for cell in range(solver.total_count):
        make_due(solver, FIRST_TOTAL + cell)
    if solver.is_impossible:
        board[0] = 0

# The variant engine's state. The *board* is each cell's set of digits, in reading order, sixteen
# cells to a vector. So a 9x9 fills six, and going back is a copy.
#
#     vector 0                  vector 1                       vector 5
#     r1c1 r1c2 ... r2c7        r2c8 r2c9 ... r4c5     ...     r9c9, and spare slots that stay 1
#
# Rules come as a few primitives, with a file for each: *peers* differ; a *house* has every digit;
# a *pair* of cells follows a table; and the *constraints*, which are choices, sums, automata and
# leftovers. A constraint's *variables* are cells, and *totals*: the sums of some cells that see
# each other, each a set of up to 32 values.
#
# The functions that take `side` are inlined twice, so that a 9x9 gets constants.

cdef enum:
    MOST_VECTORS = MOST_AREA // 16
    MOST_HOUSES = 128  # Further ones count only as peers.
    MOST_TOTALS = 128
    FIRST_TOTAL = MOST_AREA  # among the variables
    MOST_SET_VECTORS = 96  # No 16x16 has more sets of digits with one sum.
    LEFTOVERS = EXPECTED + 1  # a kind of constraint, beside those of a program


cdef struct Node:
    Boxes board[MOST_VECTORS]
    CellSet spread  # the solved cells whose digits their peers have lost
    uint32_t totals[MOST_TOTALS]


cdef struct Level:
    Node node  # before the guess
    int cell
    int digit  # from 0
    float weight  # the share of the whole tree that each of its two branches counts for


cdef struct Link:  # one of a cell's pairs
    Link* following
    const Boxes* table  # slot d: this cell's digits that let the other have the digit d
    int other


cdef struct Constraint:
    int kind
    int count  # of the variables
    const uint16_t* variables
    int total  # of SETS: the variable that says what they add up to; or -1
    int size  # the vectors of options; a sum's target; or the leftovers' cells on one side
    const void* data


cdef struct Due:  # A bit for each house, and then for each constraint; in as many as that takes.
    uint64_t words[4]


cdef struct Total:
    CellSet cells
    int least  # the sum that its lowest bit stands for


cdef struct Check:  # an entry of the program, or some of its pairs; see verify.pxi
    CellSet cells
    Entry entry


cdef struct Solver:
    Node node
    Boxes seen[MOST_VECTORS]  # the board, when its changes were last noted
    Boxes live[MOST_SET_VECTORS]  # room to work in
    Boxes shares_by_cell[MOST_AREA]  # see shares.pxi
    Boxes shares_by_digit[MOST_DIGITS][MOST_VECTORS]
    Boxes verified[MOST_VECTORS]  # the last solution that passed the checks; at first all 0
    Node start  # what the rules allow
    Node unprobed
    Due* due
    uint64_t unsearched[2]  # the houses that may have new hidden singles
    uint64_t unlocked[2]  # or locked candidates
    int64_t ticks  # not yet reported to the watch
    int64_t budget

    # Fixed by the program.
    int side
    int area
    int entry_count
    int word_count
    int house_count  # the rows, the columns, the regions and then any others
    int region_count
    int constraint_count
    int total_count
    int due_count
    bint is_impossible
    bint is_symmetric  # The rules only say that cells differ or are equal, whatever their digits.
    Entry expected
    Check* checks
    int check_count
    Boxes* blind  # [cell][vector]: all bits for the cells that it does not see
    Due* touched  # [variable][due_count]: what a change makes due
    Constraint* constraints
    Link* links[MOST_AREA]
    uint16_t houses[MOST_HOUSES][MOST_DIGITS]
    CellSet house_cells[MOST_HOUSES]
    CellSet peers[MOST_AREA]
    Total totals[MOST_TOTALS]
    void* grader  # if it is one's; see grading/
    char* unused  # of the memory after the solver

    Level* levels  # of the search
    Level* steps  # of an enumeration; see goals.pxi
    int step_count
    const uint8_t* ranks
    uint8_t witness[MOST_AREA]


cdef inline Solver* solver_in(void* memory) noexcept nogil:
    return <Solver*>aligned(memory)


cdef inline void* allot(Solver* solver, size_t size) noexcept nogil:
    """Take some of the solver's memory.

    It cannot fail, since `load_program` has asked for enough.
    """
    cdef char* memory = solver.unused
    solver.unused += (size + sizeof(Boxes) - 1) & ~(sizeof(Boxes) - 1)
    return memory


cdef inline int vectors_for(int side) noexcept nogil:
    return (side * side + 15) >> 4


cdef inline uint16_t* slots_of(const Boxes* vectors) noexcept nogil:
    return <uint16_t*>vectors


cdef inline uint16_t* board_of(Solver* solver) noexcept nogil:
    return slots_of(solver.node.board)


cdef inline Boxes where_solved(Boxes digits) noexcept nogil:
    return where_zero(digits & (digits - everywhere(1)))


cdef inline void mark_cells(CellSet* cells, int vector, Boxes marks) noexcept nogil:
    cells.words[vector >> 2] |= <uint64_t>marked_slots(marks) << 16 * (vector & 3)


cdef inline CellSet cells_unlike(Solver* solver, const Boxes* board, int side) noexcept nogil:
    """Return the cells in which the solver's board differs from this one."""
    cdef CellSet cells = NO_CELLS
    cdef int vector
    for vector in range(vectors_for(side)):
        mark_cells(&cells, vector, ~where_zero(solver.node.board[vector] ^ board[vector]))
    return cells


cdef inline uint32_t values_of(Solver* solver, int variable) noexcept nogil:
    if variable < FIRST_TOTAL:
        return board_of(solver)[variable]
    return solver.node.totals[variable - FIRST_TOTAL]


cdef inline void make_due(Solver* solver, int variable) noexcept nogil:
    cdef const Due* touched = solver.touched + solver.due_count * variable
    cdef int index, word
    for index in range(solver.due_count):
        for word in range(4):
            solver.due[index].words[word] |= touched[index].words[word]


cdef inline void narrow(Solver* solver, int variable, uint32_t values) noexcept nogil:
    """Give a variable fewer values.

    A cell's change is noticed later, by comparing whole vectors.
    """
    if variable < FIRST_TOTAL:
        board_of(solver)[variable] = values
    elif solver.node.totals[variable - FIRST_TOTAL] != values:
        solver.node.totals[variable - FIRST_TOTAL] = values
        make_due(solver, variable)


cdef inline void copy_node(Solver* solver, Node* target, const Node* source) noexcept nogil:
    cdef int index
    for index in range(vectors_for(solver.side)):
        target.board[index] = source.board[index]
    target.spread = source.spread
    for index in range((solver.total_count + 7) >> 3):
        (<Boxes*>target.totals)[index] = (<const Boxes*>source.totals)[index]


cdef inline void restore(Solver* solver, const Node* node) noexcept nogil:
    """Go back to a node that was saved with nothing left to deduce."""
    cdef int index
    copy_node(solver, &solver.node, node)
    for index in range(vectors_for(solver.side)):
        solver.seen[index] = node.board[index]
    for index in range(solver.due_count):
        memset(&solver.due[index], 0, sizeof(Due))
    solver.unsearched[0] = solver.unsearched[1] = solver.unlocked[0] = solver.unlocked[1] = 0


cdef Constraint* add_constraint(
    Solver* solver, int kind, const uint16_t* variables, int count
) noexcept nogil:
    cdef Constraint* constraint = &solver.constraints[solver.constraint_count]
    cdef uint16_t* kept = <uint16_t*>allot(solver, 2 * count)
    memcpy(kept, variables, 2 * count)
    constraint[0] = Constraint(kind, count, kept, -1, 0, NULL)
    solver.constraint_count += 1
    return constraint

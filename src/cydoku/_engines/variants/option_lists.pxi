# Choices: one of some options holds. The options lie side by side in the slots of vectors, so that
# sixteen are tested at once; spare slots are 0, and fail any test.
#
# In a CHOICE, an option gives each cell its digits, and may require some: a sandwich's filling, and
# where it lies. In SETS, an option is just the digits that the cells hold between them, as in a
# cage.
#
#     a cage of 15 in three cells      159  168  249  258  267  348  357  456
#     one cell is 1 or 3                x    x    .    .    .    x    x    .    so none is 2

cdef inline Boxes* allot_options(Solver* solver, int vectors) noexcept nogil:
    return <Boxes*>memset(allot(solver, vectors * sizeof(Boxes)), 0, vectors * sizeof(Boxes))


cdef Constraint* add_entry(Solver* solver, Entry entry) noexcept nogil:
    cdef uint16_t cells[MOST_AREA]
    cdef int index
    for index in range(entry.count):
        cells[index] = entry.cells[index]
    return add_constraint(solver, entry.kind, cells, entry.count)


cdef void add_choice(Solver* solver, Entry entry) noexcept nogil:
    """Add a CHOICE or SETS. For each sixteen options, its data has a vector for each word."""
    cdef Constraint* choice = add_entry(solver, entry)
    cdef int option, word, width = 1 if entry.kind == SETS else 1 + entry.count
    choice.size = (entry.size // width + 15) >> 4
    cdef Boxes* data = allot_options(solver, choice.size * width)
    choice.data = data
    for option in range(entry.size // width):
        for word in range(width):
            slots_of(&data[(option >> 4) * width + word])[option & 15] = (
                entry.words[option * width + word]
            )


cdef inline int narrow_choice(Solver* solver, const Constraint* choice) noexcept nogil:
    """Keep the digits of the live options. Returns those that all require, or -1 if none lives."""
    cdef Boxes kept[MOST_AREA]
    cdef Boxes digits, offered, dead, lacking = everywhere(0), alive = everywhere(0)
    cdef const Boxes* options = <const Boxes*>choice.data
    cdef uint16_t* board = board_of(solver)
    cdef int index, _vector
    for index in range(choice.count):
        kept[index] = everywhere(0)
    for _vector in range(choice.size):
        offered = dead = everywhere(0)
        for index in range(choice.count):
            digits = options[1 + index] & everywhere(board[choice.variables[index]])
            offered |= digits
            dead |= where_zero(digits)
        dead |= ~where_zero(options[0] & ~offered)
        for index in range(choice.count):
            kept[index] |= options[1 + index] & ~dead
        lacking |= ~options[0] & ~dead
        alive |= ~dead
        options += 1 + choice.count
    if not has_any_bit(alive):
        return -1
    for index in range(choice.count):
        board[choice.variables[index]] &= union_of(kept[index])
    return 0xFFFF & ~union_of(lacking)


cdef inline bint propagate_choice(
    Solver* solver, const Constraint* choice, int side
) noexcept nogil:
    cdef int required = narrow_choice(solver, choice)
    if required > 0 and choice.count < side:
        confine(solver, choice.variables, choice.count, required, side)
    return required >= 0


cdef inline int digits_without(Solver* solver, const Constraint* sets, int digits) noexcept nogil:
    """Return the digits of the live options that have none of these."""
    cdef Boxes others = everywhere(0)
    cdef int vector
    for vector in range(sets.size):
        others |= solver.live[vector] & where_zero(solver.live[vector] & everywhere(digits))
    return union_of(others)


cdef inline bint propagate_sets(Solver* solver, const Constraint* sets, int side) noexcept nogil:
    """Keep the digits that some live option has. Returns False if none is alive.

    With a total, each vector of options is followed by two, for the halves of its bit.
    """
    cdef const Boxes* options = <const Boxes*>sets.data
    cdef const uint16_t* cells = sets.variables
    cdef uint16_t* board = board_of(solver)
    cdef uint32_t totals = values_of(solver, sets.total) if sets.total >= 0 else 0
    cdef Boxes dead, allowed = everywhere(0), lacking = allowed, low = allowed, high = allowed
    cdef int index, vector, digits, lone, once = 0, twice = 0, placed = 0
    for index in range(sets.count):
        digits = board[cells[index]]
        twice |= once & digits
        once |= digits
        placed |= 0 if digits & digits - 1 else digits

    # 1. An option is alive if each cell has some of it, and each of its digits has a cell.
    for vector in range(sets.size):
        dead = ~where_zero(options[0] & ~everywhere(once))
        for index in range(sets.count):
            dead |= where_zero(options[0] & everywhere(board[cells[index]]))
        if sets.total >= 0:
            dead |= where_zero(
                (options[1] & everywhere(totals)) | (options[2] & everywhere(totals >> 16))
            )
            low, high = low | (options[1] & ~dead), high | (options[2] & ~dead)
        solver.live[vector] = options[0] & ~dead
        allowed, lacking = allowed | solver.live[vector], lacking | ~(options[0] | dead)
        options += 3 if sets.total >= 0 else 1
    digits = union_of(allowed)
    if not digits:
        return False
    if sets.total >= 0:
        narrow(solver, sets.total, union_of(low) | <uint32_t>union_of(high) << 16)

    # 2. A digit's only cell must take it, unless the option lacks it.
    lone = once & ~twice & ~placed & digits
    if lone or once & ~digits:
        for index in range(sets.count):
            once = board[cells[index]] & lone
            board[cells[index]] &= once | digits_without(solver, sets, once) if once else digits

    # 3. What all live options have is locked in these cells.
    digits &= ~(union_of(lacking) | placed)
    if digits:
        confine(solver, cells, sets.count, digits, side)
    return True

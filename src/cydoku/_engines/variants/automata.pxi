# Automata, for what the other primitives cannot say, such as skyscrapers. One reads its cells in
# turn, from state 0. Each cell has its own edges between up to 64 states, and the last ones all
# accept.
#
#     0 --9--> 0 --any--> 0        A digit stays if it lies on some path through all cells.
#       --8--> 1 ---9---/

cdef inline bint propagate_automaton(Solver* solver, const Constraint* automaton) noexcept nogil:
    cdef const int32_t* starts = <const int32_t*>automaton.data
    cdef const uint32_t* edges = <const uint32_t*>starts + automaton.count + 1
    cdef uint16_t* board = board_of(solver)
    cdef uint64_t finishing[MOST_AREA + 1]  # [cell]: the states before it that lead to the end
    cdef uint64_t states, onward, is_used, reached = 1
    cdef uint32_t edge, digits, kept
    cdef int index, number
    finishing[automaton.count] = ~<uint64_t>0
    for index in reversed(range(automaton.count)):
        states, onward = 0, finishing[index + 1]
        digits = <uint32_t>board[automaton.variables[index]] << 16
        for number in range(starts[index], starts[index + 1]):
            edge = edges[number]
            states |= (onward >> (edge >> 8 & 63) & (edge & digits != 0)) << (edge & 63)
        finishing[index] = states
    if not finishing[0] & 1:
        return False
    for index in range(automaton.count):
        states, kept, onward = 0, 0, finishing[index + 1]
        digits = <uint32_t>board[automaton.variables[index]] << 16
        for number in range(starts[index], starts[index + 1]):
            edge = edges[number]
            is_used = reached >> (edge & 63) & onward >> (edge >> 8 & 63) & (edge & digits != 0)
            states |= is_used << (edge >> 8 & 63)
            kept |= edge & -<uint32_t>is_used
        reached = states
        board[automaton.variables[index]] &= kept >> 16
    solver.ticks += starts[automaton.count] >> 1
    return True

# The variant engine's search. It guesses a candidate; when that is done with, it eliminates it and
# chooses afresh. It learns no clauses, which cost ten times as much here and save little.

cdef enum:
    FIRST_PATIENCE = 60  # dead ends before the first restart; then tenfold each time
    TICKS_PER_GUESS = 30


cdef float LITTLE_DONE = 0.2  # of the tree; with more, a restart would lose too much


cdef inline bint is_over(Solver* solver, Watch* watch) noexcept nogil:
    cdef int64_t ticks = solver.ticks + TICKS_PER_GUESS
    solver.ticks = 0
    return must_stop(watch, ticks) or solver.budget < 0


cdef bint probe_all(Solver* solver, Watch* watch) noexcept nogil:
    """Guess each candidate once, for its share, and eliminate those that fail.

    Returns False if that leaves no solution.
    """
    cdef uint16_t* board = board_of(solver)
    cdef int cell, digit, room = room_left(solver)
    cdef bint is_possible
    copy_node(solver, &solver.unprobed, &solver.node)
    for cell in range(solver.area):
        for digit in range(solver.side):
            if not board[cell] >> digit & 1 or board[cell] == 1 << digit or is_over(solver, watch):
                continue
            board[cell] = 1 << digit
            is_possible = propagate(solver)
            note_share(solver, cell, digit, room - room_left(solver) if is_possible else -1, 100)
            restore(solver, &solver.unprobed)
            if not is_possible:
                board[cell] ^= 1 << digit
                if not propagate(solver):
                    return False
                copy_node(solver, &solver.unprobed, &solver.node)
                room = room_left(solver)
    return True


cdef inline void read_board(Solver* solver, uint8_t* solution) noexcept nogil:
    cdef int cell
    for cell in range(solver.area):
        solution[cell] = lowest_bit(board_of(solver)[cell]) + 1


cdef inline bint has_room_for(Solver* solver, const uint8_t* solution) noexcept nogil:
    cdef int cell
    for cell in range(solver.area):
        if not board_of(solver)[cell] << 1 >> solution[cell] & 1:
            return False
    return True


cdef inline int interchangeable_with(Solver* solver, int digit) noexcept nogil:
    """Return the digits that have just the same places as this one, which is among them."""
    cdef const uint16_t* board = board_of(solver)
    cdef uint16_t digits = 0xFFFF, bit = 1 << digit
    cdef int cell
    for cell in range(solver.area):
        digits &= board[cell] if board[cell] & bit else ~board[cell]
    return digits


cdef uint64_t count_solutions(Solver* solver, uint64_t limit, Watch* watch) noexcept nogil:
    """Count the solutions of the solver's node. The first becomes the witness."""
    cdef Level* level = solver.levels  # the next
    cdef uint64_t found = 0
    cdef int64_t patience = FIRST_PATIENCE, dead_ends = 0
    cdef int room = 0, room_before
    cdef const Temper* temper
    cdef float done = 0, weight = 1
    cdef bint is_possible, has_guessed = False, may_repeat = False
    while not is_over(solver, watch):
        # 1. Deduce, and note what the guess has brought.
        temper = &EARLY if dead_ends < EARLY_DEAD_ENDS else &LATE
        is_possible, room_before = propagate(solver), room
        room = room_left(solver) if is_possible else room_before + 1
        if has_guessed:
            note_share(solver, (level - 1).cell, (level - 1).digit, room_before - room, temper.rate)

        # 2. Guess.
        has_guessed = is_possible and room > 0 and choose(solver, level, temper.house_bias)
        if has_guessed:
            copy_node(solver, &level.node, &solver.node)
            board_of(solver)[level.cell] = 1 << level.digit
            level.weight = weight = weight / 2
            level += 1
            watch.guesses += 1
            continue

        # 3. Or count a solution. After a restart, the first may come again.
        if not is_possible:
            dead_ends, solver.budget = dead_ends + 1, solver.budget - 1
        elif not (may_repeat and has_room_for(solver, solver.witness)):
            if not is_solution(solver):
                fail(watch, WRONG_SOLUTION)
                break
            if not found:
                read_board(solver, solver.witness)
            found += 1
        if found == limit or level == solver.levels:
            break
        done += weight

        # 4. Start again with the shares learnt, if this is going nowhere.
        if dead_ends == patience and found < 2 and done < LITTLE_DONE:
            level, done, weight, may_repeat = solver.levels, 0, 1, found > 0
            restore(solver, &level.node)
            if patience == FIRST_PATIENCE and not probe_all(solver, watch):
                break
            patience *= 10
            continue
        if dead_ends == patience:
            patience *= 10

        # 5. Go back. If the guess had no solution, nor has a digit that is interchangeable with it.
        level -= 1
        restore(solver, &level.node)
        if solver.is_symmetric and not found:
            board_of(solver)[level.cell] &= ~interchangeable_with(solver, level.digit)
        else:
            board_of(solver)[level.cell] ^= 1 << level.digit
        weight = level.weight
    return found

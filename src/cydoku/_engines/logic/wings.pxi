# XY-wings and XYZ-wings: whichever digit a pivot takes, it or one of two pincers holds z.

cdef bint try_wing(Attempt* attempt, int pivot, int one, int other) noexcept nogil:
    cdef const Board* board = attempt.board
    cdef Step* step = attempt.step
    cdef int shared = board.options[one] & board.options[other]
    cdef int in_pivot = board.options[one] ^ board.options[other]
    cdef Cells victims = both(SEEN_BY[one], SEEN_BY[other])
    if attempt.size == 3:
        in_pivot, victims = in_pivot | shared, both(victims, SEEN_BY[pivot])
    if in_pivot != board.options[pivot] or not shared:
        return False
    victims = both(victims, cells_with(board, lowest_bit(shared)))
    append_cells(&step.removals, board, victims, shared)
    if not step.removals.size:
        return False
    append_members(&step.pattern, pivot, board.options[pivot])
    append_members(&step.pattern, one, board.options[one])
    append_members(&step.pattern, other, board.options[other])
    return True


cdef bint find_wing(Attempt* attempt) noexcept nogil:
    """Find a wing whose pivot has as many digits as the attempt's size says."""
    cdef const uint16_t* options = attempt.board.options
    cdef Cells pivots = cells_of_size(attempt.board, attempt.size)
    cdef uint8_t pincers[21]
    cdef int pivot, index, other, peer, count
    while has_cells(pivots):
        pivot, count = take_cell(&pivots), 0
        for index in range(20):
            peer = pincers[count] = PEERS[pivot][index]
            count += (count_bits(options[peer]) == 2) & (
                count_bits(options[peer] | options[pivot]) == 3
            )
        for index in range(count - 1):
            for other in range(index + 1, count):
                if try_wing(attempt, pivot, pincers[index], pincers[other]):
                    return True
    return False

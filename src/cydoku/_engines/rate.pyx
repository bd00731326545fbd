"""The lowest level whose rules solve a puzzle.

Each level applies its rules until nothing changes. No rule ever stops another from
applying, so the outcome does not depend on their order, nor on how the puzzle is shuffled.
The puzzle has one solution and the rules are sound, so only an assumption can fail.
"""
from libc.stdint cimport uint8_t, uint16_t

from cydoku._core.cells cimport ALL_DIGITS, CELLS, box_of
from cydoku._engines.constraints cimport (
    CONSISTENT, CONSTRAINTS, Agenda, Options, assume, candidate_of, eliminate, set_options,
    take_singles,
)
from cydoku._core.machine cimport lowest_bit


cdef struct Board:
    Options options
    Agenda agenda


cdef inline int in_unit(int unit, int digit) noexcept nogil:
    """The constraint for a digit (from 0) in a unit: nine rows, nine columns, nine boxes."""
    return CELLS + 9 * unit + digit


cdef inline bint is_pair(int options) noexcept nogil:
    options &= options - 1
    return options and not options & (options - 1)


cdef bint is_solved(Board* board) noexcept nogil:
    cdef int cell
    for cell in range(CELLS):
        if board.options.left[cell] & (board.options.left[cell] - 1):
            return False
    return True


cdef bint restrict(Board* board, int constraint, int kept) noexcept nogil:
    """Eliminate all options of a constraint but some. Was there any other?"""
    cdef int doomed = board.options.left[constraint] & ~kept
    cdef bint changed = doomed != 0
    while doomed:
        eliminate(&board.options, &board.agenda, candidate_of(constraint, lowest_bit(doomed)))
        doomed &= doomed - 1
    return changed


cdef bint use_locked_candidates(Board* board) noexcept nogil:
    """A digit that its line confines to a triad leaves the rest of the box, and the reverse."""
    cdef int line, third, digit, box, of_line, of_box, along_line, within_box
    cdef bint changed = False
    for line in range(18):
        for third in range(3):
            along_line = 0b111 << 3 * third
            if line < 9:
                box, within_box = box_of(line, 3 * third), 0b111 << 3 * (line % 3)
            else:
                box, within_box = box_of(3 * third, line - 9), 0b001001001 << line % 3
            for digit in range(9):
                of_line, of_box = in_unit(line, digit), in_unit(18 + box, digit)
                if not board.options.left[of_line] & ~along_line:
                    changed |= restrict(board, of_box, within_box)
                elif not board.options.left[of_box] & ~within_box:
                    changed |= restrict(board, of_line, along_line)
    return changed


cdef bint use_pairs_between(Board* board, const int* these, const int* those) noexcept nogil:
    """Two of `these` constraints with the same two options use up those two of `those`."""
    cdef int first, second, pair
    cdef bint changed = False
    for first in range(8):
        pair = board.options.left[these[first]]
        if not is_pair(pair):
            continue
        for second in range(first + 1, 9):
            if board.options.left[these[second]] == pair:
                changed |= restrict(board, those[lowest_bit(pair)], 1 << first | 1 << second)
                changed |= restrict(
                    board, those[lowest_bit(pair & (pair - 1))], 1 << first | 1 << second
                )
    return changed


cdef bint use_pairs(Board* board) noexcept nogil:
    cdef int cells[9]
    cdef int digits[9]
    cdef int unit, index
    cdef bint changed = False
    for unit in range(27):
        for index in range(9):
            cells[index] = candidate_of(in_unit(unit, 0), index) // 9
            digits[index] = in_unit(unit, index)
        changed |= use_pairs_between(board, cells, digits)  # naked
        changed |= use_pairs_between(board, digits, cells)  # hidden
    return changed


cdef bint use_refutations(Board* board) noexcept nogil:
    cdef Options trial
    cdef int candidate, digits
    cdef bint changed = False
    for candidate in range(9 * CELLS):
        digits = board.options.left[candidate // 9]
        if digits & (digits - 1) and digits >> candidate % 9 & 1:
            trial = board.options
            if assume(&trial, &board.agenda, candidate) != CONSISTENT:
                board.agenda.size = 0
                eliminate(&board.options, &board.agenda, candidate)
                take_singles(&board.options, &board.agenda)
                changed = True
    return changed


cdef bint solves(Board* board, int level) noexcept nogil:
    """Go on from where the level below has left the board."""
    cdef uint16_t cells[CELLS]
    cdef int cell
    if level <= EASY:
        for cell in range(CELLS):
            cells[cell] = board.options.left[cell]
        board.agenda.followed = CELLS if level == SIMPLE else CONSTRAINTS
        set_options(&board.options, &board.agenda, cells)
    while True:
        take_singles(&board.options, &board.agenda)
        if is_solved(board):
            return True
        if level >= MEDIUM and (use_locked_candidates(board) or use_pairs(board)):
            continue
        if not (level >= HARD and use_refutations(board)):
            return False


cdef int find_level(const uint8_t* puzzle, int highest) noexcept nogil:
    """The level of a puzzle with one solution; the one after `highest` if it is beyond that."""
    cdef Board board
    cdef int cell, level = SIMPLE
    for cell in range(CELLS):
        board.options.left[cell] = 1 << (puzzle[cell] - 1) if puzzle[cell] else ALL_DIGITS
    while level <= min(highest, <int>HARD) and not solves(&board, level):
        level += 1
    return level

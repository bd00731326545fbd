# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
"""The single-puzzle engine's deduction, with a plain scalar score whose weights can be varied."""
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS, cell_in_box
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._engines.vectors cimport (
    DIGITS_OF_BOXES, SLOT_NUMBERS, Boxes, everywhere, has_bits, least_of, next_in_band,
    next_in_stack, where_zero,
)
from cydoku._engines.workload cimport Puzzle

include "cydoku/_engines/single/grid.pxi"
include "cydoku/_engines/single/propagate.pxi"
include "cydoku/_engines/single/choose.pxi"


cdef enum:  # Over a two-way digit's two open boxes:
    BITES  # the crossing lines in which it has one cell
    PLACES  # the lines in which it has one cell
    PAIRS  # its cells with two candidates
    PAIRED  # 1 if there is any
    UNPLACED  # the digits that are not placed
    CLOSING  # its triads to which two other digits are confined
    CROSSING  # the boxes in which it has two crossing lines
    CHUTE  # the open digits of all three boxes
    TERM_COUNT
    NO_SCORE = -(1 << 30)

TERMS = ("bites", "places", "pairs", "paired", "unplaced", "closing", "crossing", "chute")


cdef struct Box:  # as seen in one direction
    int slot
    int cells[3][3]  # [line][crossing line]: digit sets
    int triads[3]
    int crossing[3]
    int open


cdef inline int open_in(const int* triads) noexcept nogil:
    return (triads[0] & triads[1]) | (triads[2] & (triads[0] | triads[1]))


cdef void view_box(Grid* grid, int direction, int chute, int position, Box* box) noexcept nogil:
    cdef int line, across, place
    memset(box, 0, sizeof(Box))
    box.slot = 4 * chute + position if direction == ROWS else 4 * position + chute
    for line in range(3):
        for across in range(3):
            place = 3 * line + across if direction == ROWS else 3 * across + line
            box.cells[line][across] = slots_of(&grid.places[place])[box.slot]
            box.triads[line] |= box.cells[line][across]
            box.crossing[across] |= box.cells[line][across]
    box.open = open_in(box.triads)


cdef void add_terms(Box* box, int digit, int* terms) noexcept nogil:
    cdef int line, across, along, down, crossed = 0
    for line in range(3):
        along = down = 0
        for across in range(3):
            down += box.cells[across][line] & digit != 0
            if box.cells[line][across] & digit:
                along += 1
                terms[PAIRS] += count_bits(box.cells[line][across]) == 2
        terms[PLACES] += along == 1
        terms[BITES] += down == 1
        terms[CLOSING] += along > 0 and count_bits(box.triads[line] & ~box.open) == 2
        crossed += down > 0
    terms[CROSSING] += crossed == 2
    terms[UNPLACED] += count_bits(box.open | open_in(box.crossing))


cdef int score_digit(Box* boxes, int digit, const int* weights) noexcept nogil:
    """NO_SCORE unless the digit is two-way."""
    cdef int terms[TERM_COUNT]
    cdef int index, open_boxes = 0, score = 0
    for index in range(3):
        open_boxes += boxes[index].open & digit != 0
    if open_boxes != 2:
        return NO_SCORE
    memset(terms, 0, sizeof(terms))
    for index in range(3):
        terms[CHUTE] += count_bits(boxes[index].open)
        if boxes[index].open & digit:
            add_terms(&boxes[index], digit, terms)
    terms[PAIRED] = terms[PAIRS] > 0
    for index in range(TERM_COUNT):
        score += weights[index] * terms[index]
    return score


cdef bint choose_by_weights(Grid* grid, const int* weights, Guess* guess) noexcept nogil:
    cdef Box boxes[3]
    cdef Boxes triads[3]
    cdef int direction, chute, position, digit, score, best = NO_SCORE
    for direction in range(2):
        find_triads(grid.places, direction, triads)
        for chute in range(3):
            for position in range(3):
                view_box(grid, direction, chute, position, &boxes[position])
            for digit in range(9):
                score = score_digit(boxes, 1 << digit, weights)
                if score > best:
                    best, position = score, not boxes[0].open >> digit & 1
                    guess[0] = first_triad(triads, direction, boxes[position].slot, 1 << digit)
    return best != NO_SCORE


cdef void search(
    Grid* grid, Rule rule, const int* weights, int* found, uint64_t* guesses
) noexcept nogil:
    cdef Grid branch
    cdef Guess guess
    while found[0] < 2 and propagate_grid(grid):
        rule = rule_for(grid) if rule == UNSETTLED else rule
        if not (
            rule == SHARPEST and choose_by_weights(grid, weights, &guess)
            or choose_tightest(grid, &guess, rule == UNKNOTTING)
        ):
            found[0] += 1
            return
        guesses[0] += 1
        drop_digit(&branch, grid, guess, ~guess.places)
        search(&branch, rule, weights, found, guesses)
        drop_digit(grid, grid, guess, guess.places)


def count_guesses(const uint8_t[:, ::1] puzzles, weights):
    """The mean number that it takes to find two solutions, or to prove that there are fewer."""
    cdef int values[TERM_COUNT]
    cdef uint64_t guesses = 0
    cdef int index, found
    cdef Grid grid
    for index in range(TERM_COUNT):
        values[index] = weights[index]
    with nogil:
        for index in range(puzzles.shape[0]):
            load_grid(&grid, Puzzle(&puzzles[index, 0], NULL))
            found = 0
            search(&grid, UNSETTLED, values, &found, &guesses)
    return guesses / <double>puzzles.shape[0]

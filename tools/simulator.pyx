# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
"""The single-puzzle engine's deduction, with a plain scalar score whose weights can be varied."""
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from cydoku._core.cells cimport ALL_DIGITS, box_of, cell_in_box
from cydoku._core.machine cimport count_bits, lowest_bit
from cydoku._engines.vectors cimport (
    DIGITS_OF_BOXES, SLOT_NUMBERS, Boxes, everywhere, has_bits, least_of, next_in_band,
    next_in_stack, where_zero,
)
from cydoku._engines.workload cimport Puzzle

include "cydoku/_engines/single/grid.pxi"
include "cydoku/_engines/single/propagate.pxi"
include "cydoku/_engines/single/choose.pxi"

TERMS = ("bites", "places", "paired", "unplaced", "pairs", "cells", "closing", "crossing", "chute", "twoway", "cb","diag","digit")


cdef struct Box:  # as seen in one direction
    int cells[3][3]  # [line][crossing line]: digit sets
    int triads[3]
    int crossing[3]
    int open


cdef void view_box(Grid* grid, int box, int direction, Box* view) noexcept nogil:
    cdef int line, across, digits
    memset(view, 0, sizeof(Box))
    for line in range(3):
        for across in range(3):
            digits = slots_of(
                &grid.places[3 * line + across if direction == ROWS else 3 * across + line]
            )[slot_of(box)]
            view.cells[line][across] = digits
            view.open |= digits & ~view.triads[line] & 0
            view.triads[line] |= digits
            view.crossing[across] |= digits
    view.open = open_in(view.triads)


cdef inline int open_in(const int* triads) noexcept nogil:
    return (triads[0] & triads[1]) | (triads[2] & (triads[0] | triads[1]))


cdef int score_box(Box* box, int digit, const int* weights, bint* paired) noexcept nogil:
    cdef int line, across, along, down, bites = 0, places = 0, pairs = 0, cells = 0, closing = 0, cr=0
    for line in range(3):
        along = down = 0
        for across in range(3):
            along += box.cells[line][across] & digit != 0
            down += box.cells[across][line] & digit != 0
            pairs += box.cells[line][across] & digit != 0 and count_bits(box.cells[line][across]) == 2
        places += along == 1
        bites += down == 1
        cells += along
        cr += down > 0
        closing += along > 0 and count_bits(box.triads[line] & ~box.open) == 2
    paired[0] |= pairs > 0
    return (
        weights[0] * bites + weights[1] * places
        + weights[3] * count_bits(box.open | open_in(box.crossing))
        + weights[4] * pairs + weights[5] * cells + weights[6] * closing
        + weights[7] * (cr == 2) + weights[10] * (cr == 2) * bites + weights[11] * (bites == 0)
    )


cdef bint choose_by_weights(Grid* grid, const int* weights, Guess* guess) noexcept nogil:
    cdef Box boxes[3]
    cdef Boxes triads[3]
    cdef int numbers[3]
    cdef int direction, chute, position, first = 0, two_way, digit, score, best = -(1 << 30)
    cdef bint paired
    cdef int oc[9]
    cdef int tw
    memset(oc,0,sizeof(oc))
    for direction in range(2):
        for chute in range(9):
            view_box(grid, chute, direction, &boxes[0])
            for position in range(9):
                oc[position] += boxes[0].open >> position & 1
    for direction in range(2):
        find_triads(grid.places, direction, triads)
        for chute in range(3):
            for position in range(3):
                numbers[position] = 3 * chute + position if direction == ROWS else 3 * position + chute
                view_box(grid, numbers[position], direction, &boxes[position])
            two_way = (boxes[0].open | boxes[1].open) & ~(boxes[0].open & boxes[1].open & boxes[2].open)
            tw = count_bits(two_way)
            while two_way:
                digit = two_way & -two_way
                two_way ^= digit
                score, paired = 0, False
                for position in range(3):
                    score += weights[8] * count_bits(boxes[position].open)
                    if boxes[position].open & digit:
                        score += score_box(&boxes[position], digit, weights, &paired)
                        first = position
                score += weights[2] * paired + weights[9] * tw + weights[12] * oc[lowest_bit(digit)]
                if score > best:
                    best = score
                    guess[0] = first_triad(triads, direction, slot_of(numbers[first]), digit)
    return best > -(1 << 30)


cdef void search(Grid* grid, const int* weights, int* found, uint64_t* guesses) noexcept nogil:
    cdef Grid branch
    cdef Guess guess
    while found[0] < 2 and propagate_grid(grid):
        if not (choose_by_weights(grid, weights, &guess) or choose_tightest(grid, &guess)):
            found[0] += 1
            return
        guesses[0] += 1
        drop_digit(&branch, grid, guess, ~guess.places)
        search(&branch, weights, found, guesses)
        drop_digit(grid, grid, guess, guess.places)


def count_guesses(const uint8_t[:, ::1] puzzles, weights):
    """The mean number that it takes to find two solutions, or to prove that there are fewer."""
    cdef int values[16]
    cdef uint64_t guesses = 0
    cdef int index, found
    cdef Grid grid
    for index in range(len(TERMS)):
        values[index] = weights[index]
    with nogil:
        for index in range(puzzles.shape[0]):
            load_grid(&grid, Puzzle(&puzzles[index, 0], NULL))
            found = 0
            search(&grid, values, &found, &guesses)
    return guesses / <double>puzzles.shape[0]

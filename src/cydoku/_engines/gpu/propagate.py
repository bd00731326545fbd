"""Narrows the boxes, a diagonal at a time and without a branch.

A digit is *open* in a box while it has several triads in either direction, and otherwise *placed*.
A cell's candidates are the digits that both its triads have.
"""

import triton
import triton.language as tl

from cydoku._engines.gpu.guess import score_digits
from cydoku._engines.gpu.words import (
    ALL,
    GUARDS,
    all_if_empty,
    in_any,
    in_just_one,
    in_several,
    inverse,
    rotate_all,
    without_lowest,
)


@triton.jit
def fit_between(own, second, third):
    """Keep a digit in a line only if the other two boxes can have it in the other two lines."""
    return (
        own[0] & (second[1] & third[2] | second[2] & third[1]),
        own[1] & (second[2] & third[0] | second[0] & third[2]),
        own[2] & (second[0] & third[1] | second[1] & third[0]),
    )


@triton.jit
def fill_triad(triad, elsewhere):
    confined = triad & inverse(elsewhere)
    has_room = all_if_empty(without_lowest(without_lowest(confined)))
    return triad & (has_room | inverse(elsewhere))


@triton.jit
def fill_triads(triads):
    """Apply that three digits which are confined to a triad leave no room for others."""
    several = in_several(triads)
    return (
        fill_triad(triads[0], several),
        fill_triad(triads[1], several),
        fill_triad(triads[2], several),
    )


@triton.jit
def cell_of(row, column, open_digits):
    """Return a cell's candidates. A digit that is placed there leaves no others."""
    candidates = row & column
    placed = candidates & inverse(open_digits)
    return candidates & (all_if_empty(placed) + placed)


@triton.jit
def cells_of(row, columns, open_digits):
    return (
        cell_of(row, columns[0], open_digits),
        cell_of(row, columns[1], open_digits),
        cell_of(row, columns[2], open_digits),
    )


@triton.jit
def guards_if_alive(cells):
    """Return a word with the guard of each field in which all three cells have a candidate."""
    return (cells[0] + ALL) & (cells[1] + ALL) & (cells[2] + ALL)


@triton.jit
def all_if_single(cells):
    return (
        all_if_empty(without_lowest(cells[0])),
        all_if_empty(without_lowest(cells[1])),
        all_if_empty(without_lowest(cells[2])),
    )


@triton.jit
def singles_of(cells, are_single):
    return cells[0] & are_single[0] | cells[1] & are_single[1] | cells[2] & are_single[2]


@triton.jit
def without_singles(cells, are_single, singles):
    """Take the box's naked singles from the cells that have other candidates."""
    return (
        cells[0] & (are_single[0] | inverse(singles)),
        cells[1] & (are_single[1] | inverse(singles)),
        cells[2] & (are_single[2] | inverse(singles)),
    )


@triton.jit
def narrow_diagonal(rows, columns, diagonal: tl.constexpr, is_first_pass: tl.constexpr):
    """Narrow three boxes. `rows` and `columns` start with their diagonal, and then have the others.

    Returns their triads both ways; the digits that are at fault, that were open, and that have
    been placed; and the digits' scores both ways.
    """
    # 1. Take what the other boxes of the band and of the stack allow.
    across = fit_between(rows[0], rows[1], rows[2])
    down = fit_between(columns[0], columns[1], columns[2])
    if is_first_pass:
        across, down = fill_triads(across), fill_triads(down)

    # 2. Go from the triads to the nine cells.
    down = rotate_all(down, 3 - diagonal)
    was_open = in_several(across) | in_several(down)
    top = cells_of(across[0], down, was_open)
    middle = cells_of(across[1], down, was_open)
    bottom = cells_of(across[2], down, was_open)
    is_alive = guards_if_alive(top) & guards_if_alive(middle) & guards_if_alive(bottom)

    # 3. Place the naked singles.
    singles = was_open & 0
    if not is_first_pass:
        in_top, in_middle = all_if_single(top), all_if_single(middle)
        in_bottom = all_if_single(bottom)
        singles = singles_of(top, in_top) | singles_of(middle, in_middle)
        singles |= singles_of(bottom, in_bottom)
        top = without_singles(top, in_top, singles)
        middle = without_singles(middle, in_middle, singles)
        bottom = without_singles(bottom, in_bottom, singles)

    # 4. Go back to the triads.
    left = top[0], middle[0], bottom[0]
    centre = top[1], middle[1], bottom[1]
    right = top[2], middle[2], bottom[2]
    across = in_any(top), in_any(middle), in_any(bottom)
    down = in_any(left), in_any(centre), in_any(right)
    is_open = in_several(across) | in_several(down)

    # A digit is at fault if it has no cell, is single in two, or is placed with another in one.
    at_fault = inverse(in_any(across)) | singles & is_open | inverse(singles | was_open)
    findings = at_fault & ALL | inverse(is_alive) & GUARDS, was_open, was_open & inverse(is_open)
    lone_across = in_just_one(top), in_just_one(middle), in_just_one(bottom)
    lone_down = in_just_one(left), in_just_one(centre), in_just_one(right)
    scores_down = rotate_all(score_digits(lone_down, lone_across), diagonal)
    scores = score_digits(lone_across, lone_down), scores_down
    return across, rotate_all(down, diagonal), findings, scores


@triton.jit
def narrow_all(rows, columns, is_first_pass: tl.constexpr):
    """Narrow each diagonal in turn, with what those before it have found.

    Returns the triads; whether the puzzle is broken, is full, and has gained a digit; and the
    scores both ways. The findings and the scores hold only after the second pass.
    """
    rows_0, columns_0, found_0, scores_0 = narrow_diagonal(rows, columns, 0, is_first_pass)
    rows_1, columns_1, found_1, scores_1 = narrow_diagonal(
        (rows[1], rows[2], rows_0), (columns[1], columns[2], columns_0), 1, is_first_pass
    )
    rows_2, columns_2, found_2, scores_2 = narrow_diagonal(
        (rows[2], rows_0, rows_1), (columns[2], columns_0, columns_1), 2, is_first_pass
    )
    is_broken = found_0[0] | found_1[0] | found_2[0] != 0
    is_full = (found_0[1] | found_1[1] | found_2[1]) & ALL == 0
    has_gained = (found_0[2] | found_1[2] | found_2[2]) & ALL != 0
    scores = (scores_0[0], scores_1[0], scores_2[0]), (scores_0[1], scores_1[1], scores_2[1])
    rows, columns = (rows_0, rows_1, rows_2), (columns_0, columns_1, columns_2)
    return rows, columns, (is_broken, is_full, has_gained), scores

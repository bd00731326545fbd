"""Chooses a digit in a band or a stack, and branches on its triad in the first open box.

All 54 choices are compared at once. A number is *bit-sliced* for that: it is a tuple of words, each
with one of its bits for every digit and field.
"""

import triton
import triton.language as tl

from cydoku._engines.gpu.words import ALL, in_any, in_several, inverse


@triton.jit
def score_digits(lone_along, lone_across):
    """Score a box's digits by the triads in which they have one cell, with the lowest bit first.

    Such a triad counts once if it lies along the direction, and twice if it lies across. With
    many of them, a guess tends to place the digit on both its sides.
    """
    odd_across = lone_across[0] ^ lone_across[1] ^ lone_across[2]
    several_along = in_several(lone_along)
    return (
        lone_along[0] ^ lone_along[1] ^ lone_along[2],
        several_along ^ odd_across,
        in_several(lone_across) | several_along & odd_across,
    )


@triton.jit
def add_bit(is_open, scores, bit: tl.constexpr, carry):
    """Add one bit of the scores of the first two boxes in which a digit is open."""
    first = is_open[0] & scores[0][bit] | inverse(is_open[0]) & scores[2][bit]
    second = is_open[1] & scores[1][bit] | inverse(is_open[1]) & scores[2][bit]
    return first ^ second ^ carry, in_several((first, second, carry))


@triton.jit
def merits_of(triads, scores):
    """Return the digits that can be guessed, and then their merits, with the weightiest first.

    A digit that is open in just two boxes has two ways to lie, so both sides of a guess settle it.
    """
    is_open = in_several(triads[0]), in_several(triads[1]), in_several(triads[2])
    ones, carry = add_bit(is_open, scores, 0, is_open[0] & 0)
    twos, carry = add_bit(is_open, scores, 1, carry)
    fours, eights = add_bit(is_open, scores, 2, carry)
    has_two_ways = in_several(is_open) & inverse(is_open[0] & is_open[1] & is_open[2])
    return in_any(is_open) & ALL, has_two_ways, eights, fours, twos, ones


@triton.jit
def split_box(triads, choice):
    """Return a box with the digit in its first triad, and one without; and any choice still due."""
    here = choice & in_several(triads)
    taken = triads[0], triads[1] & inverse(here & triads[0]), triads[2] & inverse(here)
    refused = triads[0] & inverse(here), triads[1] & inverse(here & inverse(triads[0])), triads[2]
    return taken, refused, choice ^ here


@triton.jit
def split(triads, choice):
    taken_0, refused_0, choice = split_box(triads[0], choice)
    taken_1, refused_1, choice = split_box(triads[1], choice)
    taken_2, refused_2, choice = split_box(triads[2], choice)
    return (taken_0, taken_1, taken_2), (refused_0, refused_1, refused_2)


@triton.jit
def guess(rows, columns, scores, is_stuck):
    """Return the rows and the columns on one side of the best guess, and those on the other.

    A thread that is not stuck gets its puzzle unchanged on both sides.
    """
    in_bands, in_stacks = merits_of(rows, scores[0]), merits_of(columns, scores[1])
    best_in_bands = tl.where(is_stuck, in_bands[0], 0)
    best_in_stacks = tl.where(is_stuck, in_stacks[0], 0)
    for merit in tl.static_range(1, 6):
        better_in_bands = best_in_bands & in_bands[merit]
        better_in_stacks = best_in_stacks & in_stacks[merit]
        is_met = better_in_bands | better_in_stacks != 0
        best_in_bands = tl.where(is_met, better_in_bands, best_in_bands)
        best_in_stacks = tl.where(is_met, better_in_stacks, best_in_stacks)
    best_in_stacks = tl.where(best_in_bands != 0, 0, best_in_stacks)
    rows, other_rows = split(rows, best_in_bands & inverse(best_in_bands - 1))
    columns, other_columns = split(columns, best_in_stacks & inverse(best_in_stacks - 1))
    return rows, columns, other_rows, other_columns

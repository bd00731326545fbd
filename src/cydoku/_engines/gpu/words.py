"""A puzzle as 18 words of 32 bits.

A *triad* is the three cells that a box shares with a row or a column. A word holds the digits that
one triad can have, for each of three boxes:

    bit   31 30 | 29  28 ... 20 | 19  18 ... 10 |  9   8 ...  0
           .  . |  g   9 ...  1 |  g   9 ...  1 |  g   9 ...  1
                |    field 2    |    field 1    |    field 0

The guard bit g takes a field's carry, so that one addition works on all three. The guards and the
two top bits may hold anything between steps, so whatever is tested is first masked with `ALL`.

The three boxes are those of a *diagonal*, which share no band or stack, and so can be narrowed at
once. These are the diagonals, by box:

    0 1 2
    2 0 1
    1 2 0

`rows[diagonal][line]` has the triads along the rows, with a box's band as its field, and
`columns[diagonal][line]` those along the columns, with its stack as its field. So the boxes of one
band, or of one stack, are in the same field of three words.

In memory a puzzle is a *slot* of 64-bit words, each with a word of `rows` and one of `columns`.
"""

import triton
import triton.language as tl

ALL = tl.constexpr(0x1FF7FDFF)  # the digits of the three fields
GUARDS = tl.constexpr(0x20080200)
SLOT = tl.constexpr(10)  # nine words, and one so that each slot is aligned to 16 bytes


@triton.jit
def inverse(word):
    return word ^ 0xFFFFFFFF


@triton.jit
def in_any(three):
    return three[0] | three[1] | three[2]


@triton.jit
def in_several(three):
    return three[0] & three[1] | three[2] & (three[0] | three[1])


@triton.jit
def in_just_one(three):
    return (three[0] ^ three[1] ^ three[2]) & inverse(three[0] & three[1])


@triton.jit
def without_lowest(word):
    """Drop the lowest digit of each field. Adding `ALL` subtracts one from each."""
    return word & (word + ALL)


@triton.jit
def all_if_empty(word):
    """Return all digits in the fields that are empty, and none in the others."""
    empty_guards = inverse(word + ALL) & GUARDS
    return tl.umulhi(empty_guards, tl.full(word.shape, 511 << 23, tl.uint32))


@triton.jit
def rotate(word, fields: tl.constexpr):
    if fields % 3 != 0:
        word = word << 10 * (fields % 3) | (word << 2) >> 32 - 10 * (fields % 3)
    return word


@triton.jit
def rotate_all(three, fields: tl.constexpr):
    """Rotate three words. By its diagonal's number, this takes a box from its band to its stack."""
    return rotate(three[0], fields), rotate(three[1], fields), rotate(three[2], fields)


@triton.jit
def joined(row, column):
    return row.to(tl.uint64) | column.to(tl.uint64) << 32


@triton.jit
def load_diagonal(at, rows, columns, is_wanted):
    top = tl.load(at, is_wanted, joined(rows[0], columns[0]))
    middle = tl.load(at + 1, is_wanted, joined(rows[1], columns[1]))
    bottom = tl.load(at + 2, is_wanted, joined(rows[2], columns[2]))
    return (
        (top.to(tl.uint32), middle.to(tl.uint32), bottom.to(tl.uint32)),
        ((top >> 32).to(tl.uint32), (middle >> 32).to(tl.uint32), (bottom >> 32).to(tl.uint32)),
    )


@triton.jit
def load_slot(slot, rows, columns, is_wanted):
    """Return the slot's puzzle in the threads that want it, and the given one in the others."""
    rows_0, columns_0 = load_diagonal(slot, rows[0], columns[0], is_wanted)
    rows_1, columns_1 = load_diagonal(slot + 3, rows[1], columns[1], is_wanted)
    rows_2, columns_2 = load_diagonal(slot + 6, rows[2], columns[2], is_wanted)
    return (rows_0, rows_1, rows_2), (columns_0, columns_1, columns_2)


@triton.jit
def store_slot(slot, rows, columns, is_wanted):
    for diagonal in tl.static_range(3):
        for line in tl.static_range(3):
            word = joined(rows[diagonal][line], columns[diagonal][line])
            tl.store(slot + 3 * diagonal + line, word, is_wanted)

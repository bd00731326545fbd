# What `bands.pyx` prepares for counting one grid, and `bands/sum.pxi` works through.
#
# A box's digits fall into its three columns, or its three rows, in one of 1,680 *splits*. A chute
# needs a *triple* of splits, one for each box, that gives each of its lines all nine digits.
# Given a triple for each stack, the bands are independent, and so
#
#     count = the sum, over a triple for each stack, of the product, over the bands, of the
#             number of ways to fill the band that has those three splits into columns.
#
# One stack is the *outer* one; its triples go through the sum in groups, one in each slot of a
# vector. Splits are renumbered from 0 in each box, to leave out those that no triple uses.
from libc.stdint cimport int64_t, uint16_t, uint32_t


cdef enum:
    SPLITS = 1680
    MOST_TRIPLES = SPLITS * 56  # a split leaves 56 for the second box, and then one for the third
    MOST_FILLINGS = SPLITS * 216  # each column's digits have six orders
    GROUP = 16
    BLOCK = 8  # splits of the last box that are tabulated together


cdef struct Triples:
    int count
    uint16_t splits[MOST_TRIPLES][3]


cdef struct BoxPlan:
    int column_splits
    int row_splits
    int starts[SPLITS + 1]  # for each split into columns: where its fillings start
    uint16_t fillings[MOST_FILLINGS]  # each as its split into rows


cdef struct BandPlan:
    BoxPlan boxes[3]  # from the outer stack's on
    Triples rows  # sorted by the last box's split
    int starts[SPLITS + 1]  # for each of those


cdef struct Plan:
    BandPlan bands[3]
    Triples stacks[3]  # sorted by the first band's split; the outer stack comes first
    uint32_t weights[MOST_TRIPLES]  # how many triples of all three stacks an outer one stands for
    int groups
    int64_t workspace  # the bytes that one thread needs


cdef struct WideCount:  # high * 2**32 + low, so that threads can add to the halves separately
    int64_t high
    int64_t low


cdef inline int in_blocks(int splits) noexcept nogil:
    """Round a number of splits up to whole blocks."""
    return (splits + BLOCK - 1) // BLOCK * BLOCK

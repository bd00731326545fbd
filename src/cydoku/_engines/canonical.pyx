"""The smallest form of a grid under all the transformations that keep Sudoku's rules.

The form is built row by row, keeping only the ways that tie for the smallest rows so far.
Columns that have been blank in all those rows are interchangeable, so their order is left
open until a clue tells them apart. Blanks sort first, so such columns are always the first
of their stack, and stacks that are still wholly blank are the first stacks.
"""
from libc.stdint cimport UINT64_MAX, uint8_t, uint16_t, uint64_t
from libc.stdlib cimport free, malloc

from cydoku._core.cells cimport CELLS, order_of_three
from cydoku._engines.watch cimport Watch, must_stop


cdef enum:
    # Labels are given out in reading order, so a digit not seen yet sorts after all others.
    NEW = 10
    # Along one path, ties multiply to at most the 6^4 column orders, for each of nine rows.
    MAX_NODES = 9 * (6 * 6 * 6 * 6 + 9)


cdef struct Stack:
    uint8_t columns[3]  # of the original, in their new order
    uint8_t blank  # how many of the first are still interchangeable


cdef struct Node:  # a way to get the first `depth` rows
    Stack stacks[3]
    uint8_t labels[10]  # for each digit: 0 for the blank, 1 to 9, or NEW
    uint8_t label_count
    uint8_t depth
    uint8_t transposed
    uint8_t band  # the original band of the last row
    uint16_t rows_used


cdef inline uint64_t smallest_key(int a, int b, int c, int movable, int bits) noexcept nogil:
    """Join three keys, after sorting the first `movable`."""
    if movable >= 2:
        a, b = min(a, b), max(a, b)
    if movable == 3:
        b, c = min(b, c), max(b, c)
        a, b = min(a, b), max(a, b)
    return (<uint64_t>a << bits | b) << bits | c


cdef inline int blank_stacks(const Node* node) noexcept nogil:
    return (node.stacks[0].blank == 3) + (node.stacks[1].blank == 3) + (node.stacks[2].blank == 3)


cdef inline int label_at(const Node* node, const uint8_t* row, int stack, int place) noexcept nogil:
    return node.labels[row[node.stacks[stack].columns[place]]]


cdef inline int stack_key(const Node* node, const uint8_t* row, int stack) noexcept nogil:
    return smallest_key(
        label_at(node, row, stack, 0), label_at(node, row, stack, 1), label_at(node, row, stack, 2),
        node.stacks[stack].blank, 4,
    )


cdef inline uint64_t row_key(const Node* node, const uint8_t* row) noexcept nogil:
    """The smallest that a row can be made, at four bits a cell."""
    return smallest_key(
        stack_key(node, row, 0), stack_key(node, row, 1), stack_key(node, row, 2),
        blank_stacks(node), 12,
    )


cdef inline int sorting_orders(const int* keys, int movable, const uint8_t** found) noexcept nogil:
    """The orders that sort the first `movable` of three keys; blank ones do not trade places."""
    cdef const uint8_t* order
    cdef int index, a, b, c, count = 0
    if movable < 2:
        found[0] = order_of_three(0)
        return 1
    for index in range(6):
        order = order_of_three(index)
        if movable == 2 and order[2] != 2:
            continue
        a, b, c = keys[order[0]], keys[order[1]], keys[order[2]]
        if (a < b or (a == b and (a or order[0] < order[1]))) and (
            movable == 2 or b < c or (b == c and (b or order[1] < order[2]))
        ):
            found[count] = order
            count += 1
    return count


cdef inline int arrange_stack(
    const Node* node, const uint8_t* row, int stack, Stack* arranged
) noexcept nogil:
    """Write each arrangement of a stack that gives its smallest key, and count them."""
    cdef const uint8_t* orders[6]
    cdef int keys[3]
    cdef int index, place, count, blank = 0
    for place in range(3):
        keys[place] = label_at(node, row, stack, place)
        blank += place < node.stacks[stack].blank and keys[place] == 0
    count = sorting_orders(keys, node.stacks[stack].blank, orders)
    for index in range(count):
        arranged[index].blank = blank
        for place in range(3):
            arranged[index].columns[place] = node.stacks[stack].columns[orders[index][place]]
    return count


cdef inline void give_labels(Node* node, const uint8_t* row) noexcept nogil:
    cdef int stack, place, digit
    cdef bint new
    for stack in range(3):
        for place in range(3):
            digit = row[node.stacks[stack].columns[place]]
            new = node.labels[digit] == NEW
            node.label_count += new
            node.labels[digit] = node.label_count if new else node.labels[digit]


cdef Node* expand(const Node* node, const uint8_t* grid, int number, Node* top) noexcept nogil:
    """Push each way to make a row as small as it can be. Returns the new top of the stack."""
    cdef const uint8_t* row = grid + 9 * number
    cdef const uint8_t* stack_orders[6]
    cdef const uint8_t* order
    cdef Stack arranged[3][6]
    cdef int counts[3]
    cdef int keys[3]
    cdef int stack, index, first, second, third
    for stack in range(3):
        keys[stack] = stack_key(node, row, stack)
        counts[stack] = arrange_stack(node, row, stack, arranged[stack])
    for index in range(sorting_orders(keys, blank_stacks(node), stack_orders)):
        order = stack_orders[index]
        for first in range(counts[order[0]]):
            for second in range(counts[order[1]]):
                for third in range(counts[order[2]]):
                    top[0] = node[0]
                    top.stacks[0] = arranged[order[0]][first]
                    top.stacks[1] = arranged[order[1]][second]
                    top.stacks[2] = arranged[order[2]][third]
                    top.depth += 1
                    top.band = number // 3
                    top.rows_used |= 1 << number
                    give_labels(top, row)
                    top += 1
    return top


cdef inline uint64_t rank_rows(
    const Node* node, const uint8_t* grid, uint64_t* keys
) noexcept nogil:
    """Give a key to each row that may come next, UINT64_MAX to the rest. Returns the smallest."""
    cdef uint64_t smallest = UINT64_MAX
    cdef int number, eligible = ~node.rows_used, bands_with_empty_row = 0
    if node.depth % 3:
        eligible &= 7 << 3 * node.band
    for number in range(9):
        keys[number] = UINT64_MAX
        if eligible >> number & 1 and not bands_with_empty_row >> number // 3 & 1:
            keys[number] = row_key(node, grid + 9 * number)
            smallest = min(smallest, keys[number])
            # No later row of the band can beat an empty one, and another empty one is the same.
            bands_with_empty_row |= (keys[number] == 0) << number // 3
    return smallest


cdef inline void set_root(Node* node, bint transposed) noexcept nogil:
    cdef int index
    for index in range(9):
        node.stacks[index // 3].columns[index % 3] = index
        node.stacks[index // 3].blank = 3
        node.labels[index + 1] = NEW
    node.labels[0] = node.label_count = node.depth = node.band = node.rows_used = 0
    node.transposed = transposed


cdef inline void spell_out(const uint64_t* keys, uint8_t* form) noexcept nogil:
    cdef int row, column, label, label_count = 0
    for row in range(9):
        for column in range(9):
            label = keys[row] >> 4 * (8 - column) & 0xF
            label_count += label == NEW
            form[9 * row + column] = label_count if label == NEW else label


cdef bint find_canonical(const uint8_t* grid, uint8_t* form, Watch* watch) noexcept nogil:
    """The grid must be valid. False if there is no memory."""
    cdef Node* nodes = <Node*>malloc(MAX_NODES * sizeof(Node))
    cdef Node* top
    cdef Node node
    cdef uint8_t views[2][CELLS]
    cdef uint64_t best[9]
    cdef uint64_t keys[9]
    cdef uint64_t smallest
    cdef int row, column
    if not nodes:
        return False
    for row in range(9):
        best[row] = UINT64_MAX
        for column in range(9):
            views[0][9 * row + column] = views[1][9 * column + row] = grid[9 * row + column]
    set_root(&nodes[0], False)
    set_root(&nodes[1], True)
    top = nodes + 2
    # Depth first, so when a row improves, no waiting node has been built on the worse one.
    while top != nodes and not must_stop(watch, 10):
        top -= 1
        node = top[0]
        smallest = rank_rows(&node, views[node.transposed], keys)
        if smallest < best[node.depth]:
            best[node.depth] = smallest
            for row in range(node.depth + 1, 9):
                best[row] = UINT64_MAX
        if smallest == best[node.depth] and node.depth < 8:
            for row in range(9):
                if keys[row] == smallest:
                    top = expand(&node, views[node.transposed], row, top)
    free(nodes)
    spell_out(best, form)
    return True

# A grid with blanks. Its form is built row by row, keeping only the ways that tie for the smallest
# rows so far. Columns that have been blank in all those rows are interchangeable, so their order
# is left open until a clue tells them apart. Blanks sort first, so such columns are always the
# first of their stack, and stacks that are still wholly blank are the first stacks.

cdef struct Stack:
    uint8_t columns[3]  # of the original, in their new order
    uint8_t blank  # how many of the first are still interchangeable


cdef struct Node:  # a way to get the first rows
    Stack stacks[3]
    uint8_t labels[10]  # for each digit: 0 for the blank, 1 to 9, or NEW
    uint8_t label_count
    uint8_t blank_stacks
    uint32_t unused  # rows of the grid from bit 0, of the transposed grid from bit 9
    uint32_t eligible  # those that may come next


cdef struct Layer:  # the nodes of one depth
    Node* nodes
    int count
    int room
    bint is_on_heap


cdef enum:
    MOST_CHILDREN = 6 * 6 * 6 * 6
    FIRST_ROOM = 64


cdef inline SortedLabels sort_stack(const Node* node, const uint8_t* row, int stack) noexcept nogil:
    cdef int place, key = 0
    for place in range(3):
        key = key << 4 | node.labels[row[node.stacks[stack].columns[place]]]
    return SORTED_LABELS[node.stacks[stack].blank][key]


cdef inline uint64_t row_key(const Node* node, const uint8_t* row) noexcept nogil:
    """Return the smallest key that a row can be given."""
    cdef int keys[3]
    cdef int stack
    for stack in range(3):
        keys[stack] = sort_stack(node, row, stack).key
    return smallest_key(keys, node.blank_stacks, 12)


cdef inline uint64_t first_row_key(const uint8_t* row) noexcept nogil:
    """Return `row_key` at the root, where only the number of clues in each stack matters."""
    cdef int keys[3]
    cdef int stack, clues
    for stack in range(3):
        clues = (row[3 * stack] != 0) + (row[3 * stack + 1] != 0) + (row[3 * stack + 2] != 0)
        keys[stack] = 0x111 * NEW >> 12 - 4 * clues
    return smallest_key(keys, 3, 12)


cdef inline int arrange_stack(
    const Stack* stack, SortedLabels labels, Stack* arranged
) noexcept nogil:
    """Write each arrangement of a stack that gives its smallest key, and count them."""
    cdef const uint8_t* order
    cdef uint32_t word  # stored whole, since it is loaded whole
    cdef int place, count = 0, orders = labels.orders
    while True:
        order, word = order_of_three(lowest_bit(orders)), labels.blank << 24
        for place in range(3):
            word |= stack.columns[order[place]] << 8 * place
        memcpy(&arranged[count], &word, sizeof(Stack))
        count += 1
        orders &= orders - 1
        if not orders:
            return count


cdef inline void give_labels(Node* node, const uint8_t* row, uint64_t key) noexcept nogil:
    """Give the next labels to the digits that the row's key shows as NEW."""
    cdef uint64_t new = key >> 3 & key >> 1 & 0x111111111ULL
    cdef int place, label = node.label_count + (new * 0x111111111ULL >> 32 & 0xF)
    node.label_count = label
    while new:
        place = 8 - lowest_bit(new) // 4
        node.labels[row[(<uint8_t*>node.stacks)[place + place // 3]]] = label
        label -= 1
        new &= new - 1


cdef inline bint make_room(Layer* layer, int more) noexcept nogil:
    cdef Node* nodes
    if layer.count + more <= layer.room:
        return True
    layer.room = 2 * layer.room + MOST_CHILDREN
    nodes = <Node*>malloc(layer.room * sizeof(Node))
    if not nodes:
        return False
    memcpy(nodes, layer.nodes, layer.count * sizeof(Node))
    if layer.is_on_heap:
        free(layer.nodes)
    layer.nodes, layer.is_on_heap = nodes, True
    return True


cdef inline bint expand(
    const Node* node, const uint8_t* rows, int number, uint64_t key, Layer* layer
) noexcept nogil:
    """Add each way to make a row as small as it can be. Return False if there is no memory."""
    cdef const uint8_t* row = rows + 9 * number
    cdef const uint8_t* order
    cdef Node* child
    cdef Stack arranged[3][6]
    cdef SortedLabels labels
    cdef int counts[3]
    cdef int keys[3]
    cdef uint32_t unused = node.unused & (0x1FF << number // 9 * 9) & ~(1 << number)
    cdef uint32_t rest_of_band = unused & 7 << number // 3 * 3
    cdef int stack, orders, first, second, third, blank_stacks = 0
    for stack in range(3):
        labels = sort_stack(node, row, stack)
        keys[stack] = labels.key
        counts[stack] = arrange_stack(&node.stacks[stack], labels, arranged[stack])
        blank_stacks += labels.blank == 3
    orders = sorting_orders(keys, node.blank_stacks)
    while orders:
        order = order_of_three(lowest_bit(orders))
        orders &= orders - 1
        if not make_room(layer, counts[0] * counts[1] * counts[2]):
            return False
        for first in range(counts[order[0]]):
            for second in range(counts[order[1]]):
                for third in range(counts[order[2]]):
                    child = &layer.nodes[layer.count]
                    layer.count += 1
                    child[0] = node[0]
                    child.unused, child.blank_stacks = unused, blank_stacks
                    child.eligible = rest_of_band if rest_of_band else unused
                    child.stacks[0] = arranged[order[0]][first]
                    child.stacks[1] = arranged[order[1]][second]
                    child.stacks[2] = arranged[order[2]][third]
                    give_labels(child, row, key)
    return True


cdef inline uint64_t rank_rows(Layer* layer, const uint8_t* rows, bint is_root) noexcept nogil:
    """Return the smallest next row's key, and leave only the rows that tie for it eligible."""
    cdef Node* node
    cdef uint64_t key, smallest = UINT64_MAX
    cdef uint32_t untried, ties
    cdef int index, number, first = 0
    for index in range(layer.count):
        node = &layer.nodes[index]
        untried, ties = node.eligible, 0
        while untried:
            number = lowest_bit(untried)
            untried &= untried - 1
            key = first_row_key(rows + 9 * number) if is_root else row_key(node, rows + 9 * number)
            first = index if key < smallest else first
            ties = (ties & -<uint32_t>(key >= smallest)) | <uint32_t>(key <= smallest) << number
            smallest = min(smallest, key)
            if not key:  # Another empty row of the band is the same, and no other can beat it.
                untried &= ~(7 << number // 3 * 3)
        node.eligible = ties
    for index in range(first):
        layer.nodes[index].eligible = 0
    return smallest


cdef inline void set_root(Node* node) noexcept nogil:
    cdef int index
    for index in range(9):
        node.stacks[index // 3].columns[index % 3] = index
        node.stacks[index // 3].blank = 3
        node.labels[index + 1] = NEW
    node.labels[0] = node.label_count = 0
    node.blank_stacks = 3
    node.unused = node.eligible = (1 << 18) - 1


cdef void rank_partial_grid(const uint8_t* rows, uint64_t* best, Watch* watch) noexcept nogil:
    """Find the keys of a grid's form. `rows` are its nine, and then the transposed grid's."""
    cdef Node small[2][FIRST_ROOM]
    cdef Layer layers[2]
    cdef Layer* layer
    cdef Layer* below
    cdef uint32_t ties
    cdef int depth, index
    cdef bint has_memory = True
    for index in range(2):
        layers[index].nodes, layers[index].room = small[index], FIRST_ROOM
        layers[index].count, layers[index].is_on_heap = 1, False
    set_root(small[0])
    for depth in range(9):
        layer, below = &layers[depth & 1], &layers[~depth & 1]
        best[depth] = rank_rows(layer, rows, depth == 0)
        below.count = 0
        if depth == 8 or must_stop(watch, 10 * layer.count):
            break
        for index in range(layer.count):
            ties = layer.nodes[index].eligible
            while ties and has_memory:
                has_memory = expand(&layer.nodes[index], rows, lowest_bit(ties), best[depth], below)
                ties &= ties - 1
    for index in range(2):
        if layers[index].is_on_heap:
            free(layers[index].nodes)
    if not has_memory:
        run_out_of_memory(watch)

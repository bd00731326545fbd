# Sorting three keys, of which only the first few may move. A set of orders has a bit for each
# number that `order_of_three` takes. Nothing here branches, since no branch could be predicted.

cdef struct SortedLabels:
    uint16_t key
    uint8_t orders
    uint8_t blank  # how many of the movable ones are


cdef uint8_t SORTING_ORDERS[4][27]  # [movable][how each pair compares]
cdef SortedLabels SORTED_LABELS[4][0x111 * NEW + 1]  # [movable][three labels as a key]


cdef inline int compare_all(int a, int b, int c) noexcept nogil:
    return 9 * ((a > b) + (a >= b)) + 3 * ((b > c) + (b >= c)) + (a > c) + (a >= c)


cdef inline int sorting_orders(const int* keys, int movable) noexcept nogil:
    """Return all the orders that sort three keys, except that blank ones do not trade places."""
    cdef int outcome = compare_all(4 * keys[0], max(4 * keys[1], 1), max(4 * keys[2], 2))
    return SORTING_ORDERS[movable][outcome]


cdef inline uint64_t smallest_key(const int* keys, int movable, int bits) noexcept nogil:
    """Sort the first few of three keys, and join them all."""
    cdef int a = keys[0], b = keys[1], c = keys[2], two = -(movable >= 2), three = -(movable == 3)
    cdef int excess = max(a - b, 0) & two
    a, b = a - excess, b + excess
    excess = max(b - c, 0) & three
    b, c = b - excess, c + excess
    excess = max(a - b, 0) & three
    a, b = a - excess, b + excess
    return (<uint64_t>a << bits | b) << bits | c


cdef void fill_sorting_orders(int movable) noexcept:
    cdef const uint8_t* order
    cdef int keys[3]
    cdef int index, number, place
    cdef bint sorts
    for index in range(27):
        keys = [index // 9, index // 3 % 3, index % 3]
        for number in range(6):
            order, sorts = order_of_three(number), True
            for place in range(1, 3):
                if place < movable:
                    sorts &= keys[order[place - 1]] <= keys[order[place]]
                else:
                    sorts &= order[place] == place
            SORTING_ORDERS[movable][compare_all(keys[0], keys[1], keys[2])] |= sorts << number


cdef void fill_sorted_labels(int movable) noexcept:
    cdef SortedLabels* entry
    cdef int labels[3]
    cdef int index, place, choices = NEW + 1
    for index in range(choices * choices * choices):
        labels = [index // (choices * choices), index // choices % choices, index % choices]
        entry = &SORTED_LABELS[movable][smallest_key(labels, 0, 4)]
        entry.key, entry.orders = smallest_key(labels, movable, 4), sorting_orders(labels, movable)
        for place in range(movable):
            entry.blank += labels[place] == 0


cdef int movable
for movable in range(4):
    fill_sorting_orders(movable)
    fill_sorted_labels(movable)

# Turns the surveys into a plan, once it is settled which way round the grid goes.

cdef enum:
    UNUSED = 0xFFFF


cdef struct Numbers:  # a box's new number for each split, or UNUSED
    uint16_t columns[SPLITS]
    uint16_t rows[SPLITS]


cdef inline int list_fillings(
    const BoxSurvey* box, int split, const Numbers* numbers, uint16_t* fillings
) noexcept nogil:
    """List a box's fillings for a split into columns, each as its split into rows; count them."""
    cdef const Orders* left = orders_of(box, split, 0)
    cdef const Orders* middle = orders_of(box, split, 1)
    cdef const Orders* right = orders_of(box, split, 2)
    cdef int a, b, c, number, count = 0
    for a in range(left.count):
        for b in range(middle.count):
            for c in range(right.count):
                number = numbers.rows[split_of(
                    left.digits[a][0] | middle.digits[b][0] | right.digits[c][0],
                    left.digits[a][1] | middle.digits[b][1] | right.digits[c][1],
                )]
                if number != UNUSED:
                    fillings[count] = number
                    count += 1
    return count


cdef void lay_out_box(
    const BoxSurvey* by_columns, const BoxSurvey* by_rows, Numbers* numbers, BoxPlan* box
) noexcept nogil:
    """Number a box's splits. Those that differ by swaps of twin columns share a number."""
    cdef int split, representative, start
    memset(numbers, 0xFF, sizeof(Numbers))
    box.column_splits = box.row_splits = box.starts[0] = 0
    for split in range(SPLITS):
        if by_rows.used[split]:
            numbers.rows[split] = box.row_splits
            box.row_splits += 1
    for split in range(SPLITS):
        if not by_columns.used[split]:
            continue
        representative = sorted_among(split, by_columns.twins)
        if numbers.columns[representative] == UNUSED:
            numbers.columns[representative] = box.column_splits
            start = box.starts[box.column_splits]
            box.column_splits += 1
            box.starts[box.column_splits] = start + list_fillings(
                by_columns, representative, numbers, box.fillings + start
            )
        numbers.columns[split] = numbers.columns[representative]


cdef void lay_out_rows(
    const Triples* triples, const uint8_t* order, const Numbers* numbers, BandPlan* band
) noexcept nogil:
    """Sort a band's triples by their last box, by counting. `order` is that of its boxes."""
    cdef int ends[SPLITS + 1]
    cdef int index, position, last
    memset(band.starts, 0, sizeof(band.starts))
    for index in range(triples.count):
        band.starts[numbers[2].rows[triples.splits[index][order[2]]] + 1] += 1
    for index in range(SPLITS):
        band.starts[index + 1] += band.starts[index]
    memcpy(ends, band.starts, sizeof(ends))
    for index in range(triples.count):
        last = numbers[2].rows[triples.splits[index][order[2]]]
        for position in range(3):
            band.rows.splits[ends[last]][position] = numbers[position].rows[
                triples.splits[index][order[position]]
            ]
        ends[last] += 1
    band.rows.count = triples.count


cdef inline int weigh_relabellings(const uint16_t* triple, const int8_t* alike) noexcept nogil:
    """Return how many triples this one stands for by swaps of like digits, which may be none.

    It stands for them if such digits are in the order of their columns in the first two boxes.
    """
    cdef int keys[9]
    cdef int ranks[9]  # a digit's position among those alike
    cdef int repeats[9]  # and among those of them with its key
    cdef int digit, band, before, weight = 1
    for digit in range(9):
        keys[digit] = 0
        for band in range(2):
            keys[digit] = 4 * keys[digit] + (
                (tables.parts[triple[band]][1] >> digit & 1)
                + 2 * (tables.parts[triple[band]][2] >> digit & 1)
            )
        before, ranks[digit], repeats[digit] = alike[digit], 1, 1
        if before >= 0:
            if keys[before] > keys[digit]:
                return 0
            ranks[digit] += ranks[before]
            repeats[digit] += repeats[before] if keys[before] == keys[digit] else 0
        weight = weight * ranks[digit] // repeats[digit]  # a multinomial, factor by factor
    return weight


cdef void lay_out_stack(
    const StackSurvey* stack, int position, const Survey* survey, Numbers (*numbers)[3], Plan* plan
) noexcept nogil:
    """List a stack's triples. The outer one omits swaps of digits, and the others of twins."""
    cdef Triples* kept = &plan.stacks[position]
    cdef const uint16_t* triple
    cdef int index, weight
    kept.count = 0
    for index in range(stack.triples.count):
        triple = stack.triples.splits[index]
        if position == 0:
            weight = plan.weights[kept.count] = weigh_relabellings(triple, survey.alike)
        else:
            weight = sorted_among(triple[0], stack.twins) == triple[0]
        if weight:
            add_triple(
                kept,
                numbers[0][position].columns[triple[0]],
                numbers[1][position].columns[triple[1]],
                numbers[2][position].columns[triple[2]],
            )

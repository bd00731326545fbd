# The band counter's arithmetic; band_plan.pxd explains it. Here a `Boxes` is just sixteen 16-bit
# numbers, one for each outer triple of a group. A band has at most 12**3 fillings for its splits.

cdef struct Scratch:
    Boxes fits[SPLITS]  # [first box's row split]: 1 if the outer triple allows it
    Boxes ways[SPLITS][BLOCK]  # [second box's row split][third box's column split]


cdef void tabulate_band(
    const Plan* plan, int number, int group, Scratch* scratch, Boxes* table, Watch* watch
) noexcept nogil:
    """Count the band's fillings for each pair of column splits of its second and third box."""
    cdef const BandPlan* band = &plan.bands[number]
    cdef const BoxPlan* box = &band.boxes[0]
    cdef int slot, split, index, block, width = in_blocks(band.boxes[2].column_splits)
    memset(scratch.fits, 0, box.row_splits * sizeof(Boxes))
    for slot in range(min(<int>GROUP, plan.stacks[0].count - GROUP * group)):
        split = plan.stacks[0].splits[GROUP * group + slot][number]
        for index in range(box.starts[split], box.starts[split + 1]):
            slots_of(&scratch.fits[box.fillings[index]])[slot] = 1
    for block in range(width // BLOCK):
        if must_stop(watch, band.boxes[1].starts[band.boxes[1].column_splits] // 2):
            return
        join_third_box(band, BLOCK * block, scratch)
        join_second_box(&band.boxes[1], scratch, table + BLOCK * block, width)


cdef inline void join_third_box(const BandPlan* band, int start, Scratch* scratch) noexcept nogil:
    """Count the first box's ways for each row split of the second, and a block of the third's."""
    cdef const BoxPlan* box = &band.boxes[2]
    cdef const uint16_t* rows
    cdef int offset, index, split, triple
    memset(scratch.ways, 0, band.boxes[1].row_splits * sizeof(scratch.ways[0]))
    for offset in range(min(<int>BLOCK, box.column_splits - start)):
        for index in range(box.starts[start + offset], box.starts[start + offset + 1]):
            split = box.fillings[index]
            for triple in range(band.starts[split], band.starts[split + 1]):
                rows = band.rows.splits[triple]
                scratch.ways[rows[1]][offset] += scratch.fits[rows[0]]


cdef inline void join_second_box(
    const BoxPlan* box, Scratch* scratch, Boxes* table, int width
) noexcept nogil:
    """Sum those counts over the fillings for each column split of the second box."""
    cdef Boxes sums[BLOCK]
    cdef int split, index, offset
    for split in range(box.column_splits):
        for offset in range(BLOCK):
            sums[offset] = everywhere(0)
        for index in range(box.starts[split], box.starts[split + 1]):
            for offset in range(BLOCK):
                sums[offset] = sums[offset] + scratch.ways[box.fillings[index]][offset]
        for offset in range(BLOCK):
            table[split * width + offset] = sums[offset]


cdef inline void add_products(const Triples* stack, Boxes** rows, uint64_t* sums) noexcept nogil:
    """Add the three bands' products over the last stack's triples.

    At most 56 triples share a first split, so their part fits 32 bits.
    """
    cdef uint32_t part[GROUP]
    cdef int first, slot, index = 0
    while index < stack.count:
        first = stack.splits[index][0]
        memset(part, 0, sizeof(part))
        while index < stack.count and stack.splits[index][0] == first:
            multiply_add(part, rows[1][stack.splits[index][1]], rows[2][stack.splits[index][2]])
            index += 1
        for slot in range(GROUP):
            sums[slot] += <uint64_t>part[slot] * slots_of(&rows[0][first])[slot_of_product(slot)]


cdef WideCount sum_group(const Plan* plan, int group, void* workspace, Watch* watch) noexcept nogil:
    """Return the number of solutions that a group's outer triples stand for."""
    cdef Scratch* scratch = <Scratch*>aligned(workspace)
    cdef Boxes* tables[4]
    cdef Boxes* rows[3]
    cdef int widths[3]
    cdef uint64_t sums[GROUP]  # the empty grid comes to 2**56 for each
    cdef uint64_t weight
    cdef int band, index, slot
    cdef WideCount total = WideCount(0, 0)
    tables[0] = <Boxes*>(scratch + 1)
    for band in range(3):
        widths[band] = in_blocks(plan.bands[band].boxes[2].column_splits)
        tables[band + 1] = tables[band] + widths[band] * plan.bands[band].boxes[1].column_splits
        tabulate_band(plan, band, group, scratch, tables[band], watch)
    memset(sums, 0, sizeof(sums))
    for index in range(plan.stacks[1].count):
        if must_stop(watch, 1 + plan.stacks[2].count // 8):
            return total
        for band in range(3):
            rows[band] = tables[band] + widths[band] * plan.stacks[1].splits[index][band]
        add_products(&plan.stacks[2], rows, sums)
    for slot in range(GROUP):
        index = GROUP * group + slot_of_product(slot)
        weight = plan.weights[index] if index < plan.stacks[0].count else 0
        total.high += weight * (sums[slot] >> 32)
        total.low += weight * <uint32_t>sums[slot]
    return total

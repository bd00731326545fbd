# Innies and outies. Some whole houses have a known sum. Take away the cages that lie mostly inside
# them, and what sticks in, less what sticks out, is known too.
#
#     +---------+--      The box has 45, and its cages have 13, 20 and 17.
#     | a  a  b |        So the cell that sticks out is 5.
#     | a  b  b |
#     | c  c  c | c

cdef enum:
    MOST_INNIES = 7  # cells in such a sum; and from 5 on it must lean, for each further one
    MOST_PLAIN_INNIES = 5
    DERIVED_PER_CELL = 30  # in percent; more of them save guesses, but no time
    MOST_BOXES = 4  # that are taken together
    MET_WORDS = 64
    MOST_AREAS = MOST_HOUSES + 2 * MOST_AREA


cdef struct Known:  # some cells, less some others, add up to this
    CellSet added
    CellSet taken
    int size
    int target


cdef struct Workshop:  # for loading a program
    Parts parts
    int cage_count
    Known cages[MOST_AREA]  # sums that share no cell
    int loose_count
    Known loose[MOST_AREA]  # sums in which digits may repeat
    int derived_count
    Known derived[2 * MOST_AREAS]
    CellSet areas[MOST_AREAS]
    uint64_t met[MET_WORDS]  # a bit for the hash of each sum that was derived


cdef int list_box_groups(Solver* solver, CellSet* groups) noexcept nogil:
    """List the groups of a few regions that touch, on a board of up to 9x9, and count them."""
    cdef const CellSet* regions = solver.house_cells + 2 * solver.side
    cdef uint8_t region_of[MOST_AREA + MOST_DIGITS]
    cdef uint8_t is_connected[1 << 9]
    cdef int touching[MOST_DIGITS + 1]
    cdef int region, place, cell, chosen, rest, side = solver.side, count = 0
    memset(region_of, MOST_DIGITS, sizeof(region_of))
    memset(touching, 0, sizeof(touching))
    for region in range(solver.region_count):
        for place in range(side):
            region_of[solver.houses[2 * side + region][place]] = region
    for cell in range(solver.area):
        for place in range(2):
            region = region_of[cell + side if place else cell + ((cell + 1) % side > 0)]
            touching[region] |= 1 << region_of[cell]
            touching[region_of[cell]] |= 1 << region
    for chosen in range(1, 1 << solver.region_count):
        is_connected[chosen], rest = count_bits(chosen) == 1, chosen
        if not 1 < count_bits(chosen) <= MOST_BOXES:
            continue
        groups[count] = NO_CELLS
        while rest:
            region, rest = lowest_bit(rest), rest & rest - 1
            groups[count] = either(groups[count], regions[region])
            if is_connected[chosen ^ 1 << region] and touching[region] & (chosen ^ 1 << region):
                is_connected[chosen] = True
        count += is_connected[chosen]
    return count


cdef inline bint are_alike(const Known* one, CellSet added, CellSet taken) noexcept nogil:
    return are_same(one.added, added) and are_same(one.taken, taken)


cdef void offer(Workshop* shop, CellSet added, CellSet taken, int target, int most) noexcept nogil:
    """Keep a derived sum, unless it has over `most` cells or is known already."""
    cdef int index, size = size_of(added) + size_of(taken)
    cdef const Known* other
    if not 0 < size <= most:
        return
    cdef CellSet cells = either(added, taken)
    cdef uint64_t hashed = cells.words[0] + 3 * cells.words[1] + 5 * cells.words[2] + cells.words[3]
    hashed = hashed * 0x9E3779B97F4A7C15ULL >> 52
    cdef bint may_be_derived = shop.met[hashed >> 6] >> (hashed & 63) & 1
    shop.met[hashed >> 6] |= <uint64_t>1 << (hashed & 63)
    cdef int known_count = shop.cage_count + (shop.derived_count if may_be_derived else 0)
    for index in range(known_count):
        other = &shop.cages[index] if index < shop.cage_count else (
            &shop.derived[index - shop.cage_count]
        )
        if other.size == size:
            if are_alike(other, added, taken) or are_alike(other, taken, added):
                return
    shop.derived[shop.derived_count] = Known(added, taken, size, target)
    shop.derived_count += 1


cdef void find_innies(Solver* solver, Workshop* shop, CellSet area, bint is_house) noexcept nogil:
    """Offer an area's innies less its outies.

    For a house, also offer what is left by the cages that lie wholly inside.
    """
    cdef CellSet inside = area, outside = NO_CELLS, uncaged = area, shared
    cdef int index, size, target = least_sum(solver.side) * (size_of(area) // solver.side)
    cdef int whole = target, rest = target
    cdef const Known* cage
    for index in range(shop.cage_count):
        cage = &shop.cages[index]
        shared = both(cage.added, area)
        size = 0 if is_empty(shared) else size_of(shared)
        if 2 * size > cage.size:
            inside, outside = without(inside, shared), either(outside, without(cage.added, area))
            target -= cage.target
        if size == cage.size:
            uncaged, rest = without(uncaged, shared), rest - cage.target
    if target != whole:
        offer(shop, inside, outside, target, MOST_INNIES)
    if is_house and rest != whole:
        offer(shop, uncaged, NO_CELLS, rest, solver.side)


cdef void add_innies(Solver* solver, Workshop* shop) noexcept nogil:
    """Add the sums that follow from the cages and the houses, the smallest first."""
    cdef const Known* known
    cdef int index, size, added = 0, count = list_line_blocks(solver, shop.areas)
    memset(shop.met, 0, sizeof(shop.met))
    if solver.side <= 9:
        count += list_box_groups(solver, shop.areas + count)
    for index in range(solver.house_count):
        find_innies(solver, shop, solver.house_cells[index], True)
    for index in range(count):
        find_innies(solver, shop, shop.areas[index], False)
    for size in range(1, max(solver.side, MOST_INNIES) + 1):
        for index in range(shop.derived_count):
            known, shop.parts.count = &shop.derived[index], 0
            if known.size != size or 100 * added >= DERIVED_PER_CELL * solver.area:
                continue
            cut_into_parts(solver, known.added, 1, &shop.parts)
            cut_into_parts(solver, known.taken, -1, &shop.parts)
            if shop.parts.count == 1 or (
                size - leaning(solver, &shop.parts, known.target) <= MOST_PLAIN_INNIES
            ):
                add_parts(solver, &shop.parts, known.target, True)
                added += 1

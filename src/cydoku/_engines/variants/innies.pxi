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


cdef enum Taking:  # which cages are taken away from an area
    WHOLE_CAGES  # those that lie wholly inside, which leaves only innies
    MOST_CAGES  # those that lie mostly inside
    ALL_CAGES  # all that touch it
    TAKINGS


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
    Known derived[TAKINGS * MOST_AREAS]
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


cdef bint add_cage(Workshop* shop, Known cage) noexcept nogil:
    """Keep a plain sum as a cage, and say so, unless it shares a cell with another."""
    cdef int index
    for index in range(shop.cage_count):
        if not is_empty(both(shop.cages[index].added, cage.added)):
            return False
    shop.cages[shop.cage_count], shop.cage_count = cage, shop.cage_count + 1
    return True


cdef inline bint are_alike(const Known* one, CellSet added, CellSet taken) noexcept nogil:
    return are_same(one.added, added) and are_same(one.taken, taken)


cdef bint offer(Workshop* shop, Known derived, int most) noexcept nogil:
    """Keep a derived sum, and say so, unless it has over `most` cells or is known already."""
    cdef CellSet added = derived.added, taken = derived.taken
    cdef int index, size = derived.size
    cdef const Known* other
    if not 0 < size <= most:
        return False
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
                return False
    shop.derived[shop.derived_count] = derived
    shop.derived_count += 1
    return True


cdef inline bint is_taken(const Known* cage, int inside, Taking taking) noexcept nogil:
    """Say whether a cage with so many cells inside an area is taken away from it."""
    if taking == WHOLE_CAGES:
        return inside == cage.size
    return 2 * inside > cage.size if taking == MOST_CAGES else inside > 0


cdef inline Known innies_of(
    Solver* solver, const Known* cages, int cage_count, CellSet area, Taking taking
) noexcept nogil:
    """Return an area's innies less its outies. Its size is 0 if no cage is taken."""
    cdef int index, whole = least_sum(solver.side) * (size_of(area) // solver.side)
    cdef Known rest = Known(area, NO_CELLS, 0, whole)
    cdef CellSet shared
    for index in range(cage_count):
        shared = both(cages[index].added, area)
        if not is_empty(shared) and is_taken(&cages[index], size_of(shared), taking):
            rest.added, rest.target = without(rest.added, shared), rest.target - cages[index].target
            rest.taken = either(rest.taken, without(cages[index].added, area))
    if rest.target != whole:
        rest.size = size_of(rest.added) + size_of(rest.taken)
    return rest


cdef int list_areas(Solver* solver, CellSet* areas) noexcept nogil:
    """List the houses, and then the larger areas that are made of whole ones; and count them."""
    cdef int count = solver.house_count
    memcpy(areas, solver.house_cells, count * sizeof(CellSet))
    count += list_line_blocks(solver, areas + count)
    if solver.side <= 9:
        count += list_box_groups(solver, areas + count)
    return count


cdef void add_innies(Solver* solver, Workshop* shop) noexcept nogil:
    """Add the sums that follow from the cages and the houses, the smallest first."""
    cdef const Known* known
    cdef int index, size, added = 0
    cdef Known rest
    memset(shop.met, 0, sizeof(shop.met))
    for index in range(list_areas(solver, shop.areas)):
        rest = innies_of(solver, shop.cages, shop.cage_count, shop.areas[index], MOST_CAGES)
        offer(shop, rest, MOST_INNIES)
        if index < solver.house_count:
            rest = innies_of(solver, shop.cages, shop.cage_count, shop.areas[index], WHOLE_CAGES)
            offer(shop, rest, solver.side)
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

# Cuts a run of rows into grids when it does not simply fall into nines: a row is missing, or
# numbers, headings or a sheet's empty rows stand between the grids.
#
# Every way to cut it has a cost, which says how much must have gone wrong for it to be the true
# one. A grid is read only if the cheapest ways agree on it.

cdef enum:  # the costs
    OFF_GAP = 2  # a grid starts where nothing parts it from the row before
    LABEL_ROW = 3  # a spare row that is not empty is left out
    CLASH = 6  # nine rows are no valid grid
    DAMAGED_ROW = 7  # a spare row is left out that looks like a grid's
    ONE_ROW_OFF = 8  # a grid has eight rows or ten, or is a board of another size
    ODD_SPACING = 8  # not the run's usual number of empty rows stands between two grids
    EMPTY_BAND = 9  # a grid starts or ends with three empty rows
    MORE_ROWS_OFF = 10
    GAP_INSIDE = 11  # a gap stands inside a grid, in a file whose gaps part whole grids
    NEVER = 1 << 28


cdef enum:
    MOST_ROWS = 11  # of a damaged grid; more are two
    LARGEST_BOARD = 25
    CHOICES = MOST_ROWS + 1  # of a grid's size: 1 to MOST_ROWS, and that of a larger board
    MOST_SPACING = 9  # empty rows between grids, beyond which they are not counted


cdef struct Run:
    const Row* rows
    int count
    bint goes_on  # more rows will come, so the last ones may be cut anywhere
    bint starts_grid  # the first row is known to
    bint gaps_part_grids

    # Each for `count + 1` rows.
    int (*grids)[CHOICES]  # the cost of a grid from a row on
    int (*rest)[MOST_SPACING + 2]  # the least from a row on, by the empty rows just left out
    int spacing  # the usual number of empty rows between grids
    int lead  # the spare rows at the start


cdef int cost_of_grid(const Run* run, int start, int size) noexcept:
    cdef const Row* rows = run.rows + start
    cdef int index, gaps = 0, empties = 0
    cdef int cost = 0 if rows[0].after_gap else <int>OFF_GAP
    if start + size > run.count:
        return NEVER
    if size > 9 and (rows[0].is_empty or rows[size - 1].is_empty):
        return NEVER
    if is_square(rows, size):
        return cost + ONE_ROW_OFF
    for index in range(size):
        gaps += rows[index].after_gap if index else 0
        empties |= rows[index].is_empty << index
    if run.gaps_part_grids and not (size == 9 and has_even_gaps(rows)):
        cost += GAP_INSIDE * gaps
    if size > MOST_ROWS or empties == (1 << size) - 1:
        return NEVER
    if size != 9:
        return cost + (<int>ONE_ROW_OFF if size == 8 or size == 10 else <int>MORE_ROWS_OFF)
    if empties & 0b111 == 0b111 or empties >> 6 == 0b111:
        cost += EMPTY_BAND
    return cost + (0 if is_plausible(rows) else <int>CLASH)


cdef inline int size_at(const Run* run, int start, int choice) noexcept:
    if choice < MOST_ROWS:
        return choice + 1
    return min(max(run.rows[start].width, <int>CHOICES), <int>LARGEST_BOARD)


cdef inline int cost_of_spacing(const Run* run, int start, int empties) noexcept:
    """Round the run, empty rows are no surprise."""
    if start <= run.lead or start == run.count:
        return empties != 0 and (empties != run.spacing or run.goes_on)
    return 0 if empties == run.spacing else <int>ODD_SPACING


cdef inline int cost_with_grid(const Run* run, int start, int choice) noexcept:
    if run.grids[start][choice] >= NEVER:
        return NEVER
    return min(run.grids[start][choice] + run.rest[start + size_at(run, start, choice)][0], NEVER)


cdef inline int after_skip(const Run* run, int start, int empties) noexcept:
    return min(empties + run.rows[start].is_empty, run.spacing + 1)


cdef inline int cost_with_skip(const Run* run, int start, int empties) noexcept:
    cdef const Row* row = run.rows + start
    if not row.is_spare or run.starts_grid and not start:
        return NEVER
    cdef int cost = 0 if row.is_empty else <int>LABEL_ROW
    if not row.is_sound and not is_heading(row.symbols + 1) and (
        row.width == 9 or memchr(row.symbols, EMPTY, min(row.width, 9))
    ):
        cost = DAMAGED_ROW
    return cost + run.rest[start + 1][after_skip(run, start, empties)]


cdef int least_cost(Run* run, int spacing) noexcept:
    cdef int start, choice, empties, with_grid
    run.spacing = spacing
    for start in reversed(range(run.count + 1)):
        with_grid = 0 if start == run.count else <int>NEVER
        for choice in range(CHOICES if start < run.count else 0):
            with_grid = min(with_grid, cost_with_grid(run, start, choice))
        for empties in range(spacing + 2):
            run.rest[start][empties] = with_grid + cost_of_spacing(run, start, empties)
            if run.goes_on and start > run.count - LARGEST_BOARD:
                run.rest[start][empties] = 0
            elif start < run.count:
                run.rest[start][empties] = min(
                    run.rest[start][empties], cost_with_skip(run, start, empties)
                )
    return run.rest[0][0]


cdef list trace(const Run* run, bint is_eager):
    """The start and size of each grid, in the cheapest way that cuts soonest, or latest."""
    cdef list grids = []
    cdef int choice, size, cost, start = 0, empties = 0
    while start < run.count - LARGEST_BOARD * run.goes_on:
        size = 0
        if is_eager or cost_with_skip(run, start, empties) != run.rest[start][empties]:
            for choice in range(CHOICES):
                cost = cost_with_grid(run, start, choice) + cost_of_spacing(run, start, empties)
                if cost == run.rest[start][empties] and not (size and is_eager):
                    size = size_at(run, start, choice)
        if size:
            grids.append((start, size))
        empties = 0 if size else after_skip(run, start, empties)
        start += size or 1
    return grids


cdef tuple cut_run(
    const Row* rows, int count, bint goes_on, bint starts_grid, bint gaps_part_grids
):
    """The grids of the cheapest way that cuts soonest, and of the one that cuts latest."""
    cdef Run run = Run(rows, count, goes_on, starts_grid, gaps_part_grids, NULL, NULL, 0, 0)
    cdef int start, choice, streak = 0, longest = 0
    cdef bytearray grids = bytearray((count + 1) * sizeof(run.grids[0]))
    cdef bytearray rest = bytearray((count + 1) * sizeof(run.rest[0]))
    run.grids = <int (*)[CHOICES]><char*>grids
    run.rest = <int (*)[MOST_SPACING + 2]><char*>rest
    for start in range(count):
        for choice in range(CHOICES):
            run.grids[start][choice] = cost_of_grid(&run, start, size_at(&run, start, choice))
        if rows[start].is_spare and run.lead == start and not starts_grid:
            run.lead += 1
        streak = streak + 1 if rows[start].is_empty else 0
        longest = max(longest, min(streak, <int>MOST_SPACING))
    costs = [least_cost(&run, spacing) for spacing in range(longest + 1)]
    cheapest = [spacing for spacing in range(longest + 1) if costs[spacing] == min(costs)]
    least_cost(&run, min(cheapest))
    soonest = trace(&run, True)
    least_cost(&run, max(cheapest))
    return soonest, trace(&run, False)

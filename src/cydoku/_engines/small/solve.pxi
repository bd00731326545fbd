# The short way for small boards. It settles most puzzles of a batch, and leaves the others alone.

cdef enum:
    FEWEST_SIXES = 8  # Fewer are solved faster one by one.


cdef void solve_small(
    Workload* batch, const Shape* shape, int64_t start, int64_t end
) noexcept nogil:
    cdef void* memory = NULL
    cdef Sixes* sixes
    cdef int64_t index
    cdef int cell, kind
    if shape.side == 4:
        for index in range(start, end):
            solve_four(batch, index)
    elif shape.side == 6 and end - start >= FEWEST_SIXES:
        memory = malloc(sizeof(Sixes) + ALIGNMENT)
    if memory:
        sixes = <Sixes*>aligned(memory)
        sixes.tried_count = 0
        for cell in range(SIX_CELLS):
            for kind in range(UNIT_KINDS):
                sixes.units[shape.unit_of[cell][kind]][shape.place_of[cell][kind]] = cell
        while start < end:
            solve_sixes(sixes, batch, start, min(end - start, <int64_t>LANES))
            start += LANES
            if sixes.tried_count > (MOST_TRIED // 2 if start < end else 0):
                run_trials(sixes, batch)
        free(memory)

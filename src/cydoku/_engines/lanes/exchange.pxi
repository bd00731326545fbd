# Puzzles into the lanes and answers out of them: all the scalar work there is.

cdef void hand_over(Lanes* lanes, vec where, Batch* batch, Watch* watch) noexcept nogil:
    """Let the single-puzzle engine start these lanes' puzzles afresh."""
    cdef int numbers[LANES]
    cdef int index
    lanes.busy &= ~where
    for index in range(list_lanes(where, numbers)):
        settle(batch, lanes.puzzle[numbers[index]], search_single, watch)


cdef vec store_finished(Lanes* lanes, Batch* batch) noexcept nogil:
    """Report the finished lanes. Returns those that must run again, in order, for the smallest."""
    cdef int numbers[LANES]
    cdef vec again = NONE
    cdef int index, lane
    if batch.solutions and any_lane(lanes.finished):
        transpose(&lanes.scratch, &lanes.answers)
    for index in range(list_lanes(lanes.finished, numbers)):
        lane = numbers[index]
        if has_lane(&lanes.ordered, lane):
            lanes.found[lane] = batch.goal.limit  # what the first run found
        elif batch.goal.smallest and lanes.found[lane] > 1:
            add_lane(&again, lane)
            continue
        if batch.solutions:
            read_record(&lanes.scratch, lane, batch.solutions + CELLS * lanes.puzzle[lane])
        record(batch, lanes.puzzle[lane], lanes.found[lane])
    lanes.finished = NONE
    return again


cdef vec assign_puzzles(Lanes* lanes, vec idle, Batch* batch) noexcept nogil:
    """Give idle lanes the next puzzles that pass the check. Returns the lanes that got one."""
    cdef int numbers[LANES]
    cdef int wanted = list_lanes(idle, numbers), given = 0
    cdef vec assigned = NONE
    cdef int64_t index, end, start = claim(batch.queue, wanted, &end)
    for index in range(start, end):
        prefetch(batch.puzzles + CELLS * min(index + 16, end - 1))
        if is_valid(batch.puzzles + CELLS * index):
            lanes.puzzle[numbers[given]] = index
            add_lane(&assigned, numbers[given])
            given += 1
        else:
            batch.status[index] = INVALID
    lanes.drained = end == batch.queue.size
    return assigned


cdef void exchange(Lanes* lanes, Batch* batch) noexcept nogil:
    """Store what is finished, and fill every idle lane that there is work for."""
    cdef int numbers[LANES]
    cdef vec again = store_finished(lanes, batch)
    cdef vec loading = again | assign_puzzles(lanes, ~(lanes.busy | again), batch)
    cdef int index, lane
    if not any_lane(loading):
        return
    for index in range(list_lanes(loading, numbers)):
        lane = numbers[index]
        write_record(&lanes.scratch, lane, batch.puzzles + CELLS * lanes.puzzle[lane])
        lanes.started[lane] = lanes.round
        lanes.found[lane] = 0
    transpose(&lanes.scratch, &lanes.scratch)
    load_clues(lanes, &lanes.scratch, loading)
    clear_stacks(lanes, loading)
    lanes.ordered = (lanes.ordered & lanes.busy) | again
    lanes.busy |= loading

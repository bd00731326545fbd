# Pares a variant down: it loses clues and rules for as long as it keeps its one solution, or for as
# long as the grader solves it within a level. A puzzle that is pared by uniqueness alone nearly
# always needs contradictions.


cdef bint open_paring(Paring* paring, Watch* watch) noexcept nogil:
    """Make room for the paring's own program, and say whether there is any."""
    cdef Entry entry = first_entry(paring.program)
    while entry.kind != END:
        entry = next_entry(entry)
    cdef size_t size = (entry.cells + 1 - paring.program) * sizeof(int32_t)
    paring.kept, paring.grader = <int32_t*>required(malloc(size), watch), NULL
    if paring.kept:
        write_kept_rules(paring)
    return paring.kept != NULL


cdef void close_paring(Paring* paring) noexcept nogil:
    paring.engine.grading.close(paring.grader)
    free(paring.kept)


cdef void write_kept_rules(Paring* paring) noexcept nogil:
    """Copy the program without the entries of the dropped rules."""
    cdef Entry entry = first_entry(paring.program)
    cdef int32_t* out = paring.kept + 1
    cdef bint is_kept = True
    paring.engine.grading.close(paring.grader)
    paring.kept[0], paring.grader = paring.program[0], NULL
    while entry.kind != END:
        if entry.kind == RULE:
            is_kept = not paring.is_dropped[entry.words[0]]
        if is_kept and entry.kind != EXPECTED:
            memcpy(out, entry.cells - 3, (3 + entry.count + entry.size) * sizeof(int32_t))
            out += 3 + entry.count + entry.size
        entry = next_entry(entry)
    out[0] = END


cdef void toggle_rules(Paring* paring, const int* numbers, int count) noexcept nogil:
    """Drop some rules, or put them back."""
    cdef int index
    for index in range(count):
        paring.is_dropped[numbers[index]] ^= 1
    write_kept_rules(paring)


cdef bint is_proved_unique(Paring* paring, Watch* watch) noexcept nogil:
    """Say whether a search within the budget shows that the puzzle has one solution."""
    cdef Searcher searcher = paring.engine.open(paring.kept)
    cdef Puzzle puzzle = Puzzle(paring.cells, NULL)
    cdef bint is_unique = False
    if required(searcher.memory, watch):
        paring.engine.set_budget(searcher.memory, paring.budget)
        is_unique = searcher.search(searcher.memory, puzzle, Goal(2, False), NULL, watch) == 1
        is_unique &= paring.engine.set_budget(searcher.memory, 0) >= 0
    free(searcher.memory)
    return is_unique and not watch.stopped


cdef void drop_spare_rules(Paring* paring, Watch* watch) noexcept nogil:
    """Drop each rule in turn without which the solution stays unique."""
    cdef int index
    for index in range(paring.droppable_count):
        if must_stop(watch, 500):
            return
        toggle_rules(paring, paring.droppable + index, 1)
        if not is_proved_unique(paring, watch):
            toggle_rules(paring, paring.droppable + index, 1)


cdef bint needs_rules(Paring* paring, const int* numbers, int count, Watch* watch) noexcept nogil:
    """Say whether the puzzle needs any of these rules, of which none is dropped."""
    toggle_rules(paring, numbers, count)
    cdef bint is_unique_without = is_proved_unique(paring, watch)
    toggle_rules(paring, numbers, count)
    return not is_unique_without


cdef bint start_grader(Paring* paring, Watch* watch) noexcept nogil:
    """Give the grader the puzzle as it is now, and say whether the work is to go on."""
    if not paring.grader:
        paring.grader = required(paring.engine.grading.open(paring.kept), watch)
    if paring.grader:
        paring.engine.grading.start(paring.grader, Puzzle(paring.cells, NULL), paring.solution)
    return not must_stop(watch, 500)


cdef int level_within(Paring* paring, int highest, int until, Watch* watch) noexcept nogil:
    """Return the level that it takes to fill the cell `until`, or the board if that is -1.

    Beyond `highest`, the result is just some higher level. The grader is slow to give up at the
    hard level, so there a search comes first.
    """
    if highest == HARD and not is_proved_unique(paring, watch) or not start_grader(paring, watch):
        return EXTREME
    return paring.engine.grading.climb(paring.grader, highest, until, watch)


cdef int toggle_clues(Paring* paring, Carving* carving, int index) noexcept nogil:
    """Give an orbit its clues or take them away, and return its size."""
    cdef int orbit[LARGEST_ORBIT]
    cdef int member, size = find_orbit(&carving.partner[0], carving.order[index], orbit)
    for member in range(size):
        paring.cells[orbit[member]] ^= paring.solution[orbit[member]]
    return size


cdef void give_clues(
    Paring* paring, Carving* carving, int level, Watch* watch
) noexcept nogil:
    """Solve the puzzle within a level, and give the next open orbit whenever that gets stuck."""
    cdef int orbit[LARGEST_ORBIT]
    cdef int index, member
    cdef bint has_moved = True
    if not start_grader(paring, watch):
        return
    for index in range(carving.order_size):
        if has_moved and paring.engine.grading.climb(paring.grader, level, -1, watch) <= level:
            return
        has_moved = False
        for member in range(find_orbit(&carving.partner[0], carving.order[index], orbit)):
            has_moved |= paring.engine.grading.give_clue(paring.grader, orbit[member])
        if has_moved:
            toggle_clues(paring, carving, index)


cdef bint try_without_clues(
    Paring* paring, Carving* carving, int index, int level, Watch* watch
) noexcept nogil:
    """Take an orbit's clues away if the puzzle stays within a level, and say whether it has."""
    cdef int cell = carving.order[index]
    if not paring.cells[cell]:
        return False
    # Once the grader has found a lone clue again, it will find the rest as before.
    cdef int until = cell if toggle_clues(paring, carving, index) == 1 else -1
    if count_clues(paring.cells, carving.area) >= carving.fewest_clues:
        if level_within(paring, level, until, watch) <= level:
            return True
    toggle_clues(paring, carving, index)
    return False


cdef bint try_without_rule(Paring* paring, int index, int level, Watch* watch) noexcept nogil:
    """Drop a rule if the puzzle stays within a level, and say whether it has."""
    if paring.is_dropped[paring.droppable[index]]:
        return False
    toggle_rules(paring, paring.droppable + index, 1)
    if level_within(paring, level, -1, watch) <= level:
        return True
    toggle_rules(paring, paring.droppable + index, 1)
    return False


cdef bint pare_to_level(
    Paring* paring, Carving* carving, const Target* target, Watch* watch
) noexcept nogil:
    """Give an empty board clues, drop rules, and say whether it has become what the target asks.

    A hard puzzle is first pared as a medium one, and then loses no more than it must.
    """
    cdef int index, level, gentle = min(target.level, <int>MEDIUM)
    cdef bint is_hard = False

    # 1. Give it the clues that it needs, and any more that are asked for.
    if target.most_clues:
        give_clues(paring, carving, gentle, watch)
        for index in range(carving.order_size):
            try_without_clues(paring, carving, index, gentle, watch)
        for index in range(carving.order_size):
            if count_clues(paring.cells, carving.area) < carving.fewest_clues:
                if not paring.cells[carving.order[index]]:
                    toggle_clues(paring, carving, index)
    elif (level := level_within(paring, target.level, -1, watch)) >= target.level:
        if level > target.level or level == HARD or not paring.droppable_count:
            return level == target.level

    # 2. Drop the rules that it can spare.
    for index in range(paring.droppable_count):
        try_without_rule(paring, index, gentle, watch)

    # 3. Whatever it loses now makes it harder than medium.
    if target.level == HARD:
        for index in range(carving.order_size):
            if not is_hard or count_clues(paring.cells, carving.area) > target.most_clues:
                is_hard |= try_without_clues(paring, carving, index, HARD, watch)
        for index in range(paring.droppable_count):
            is_hard = is_hard or try_without_rule(paring, index, HARD, watch)
    if clues_astray(target, count_clues(paring.cells, carving.area)):
        return False
    return is_hard or level_within(paring, gentle, -1, watch) == target.level

# The scale's procedure: take one step from the first technique that has one, and start again.

cdef struct Technique:
    Finder find
    int size
    int technique
    int tenths  # the lowest that it gives; no later row gives less


cdef enum:
    TECHNIQUE_COUNT = 32
    FIRST_CHAIN_TENTHS = 65


cdef enum:  # in a written board, above a cell's digits
    FILLED = 1 << 9
    CLUE = 1 << 10


cdef Technique TECHNIQUES[TECHNIQUE_COUNT]


cdef void fill_techniques() noexcept:
    TECHNIQUES[:] = [
        Technique(find_full_house, 1, FULL_HOUSE, 10),
        Technique(find_hidden_single, 1, HIDDEN_SINGLE, 12),
        Technique(find_direct_pointing, 1, DIRECT_POINTING, 17),
        Technique(find_direct_subset, 2, DIRECT_HIDDEN_PAIR, 20),
        Technique(find_naked_single, 1, NAKED_SINGLE, 23),
        Technique(find_direct_subset, 3, DIRECT_HIDDEN_TRIPLE, 25),
        Technique(find_locking, 1, POINTING, 26),
        Technique(find_naked_subset, 2, NAKED_PAIR, 30),
        Technique(find_fish, 2, X_WING, 32),
        Technique(find_hidden_subset, 2, HIDDEN_PAIR, 34),
        Technique(find_naked_subset, 3, NAKED_TRIPLE, 36),
        Technique(find_fish, 3, SWORDFISH, 38),
        Technique(find_hidden_subset, 3, HIDDEN_TRIPLE, 40),
        Technique(find_wing, 2, XY_WING, 42),
        Technique(find_wing, 3, XYZ_WING, 44),
        Technique(find_unique_loop, 0, UNIQUE_RECTANGLE, 45),
        Technique(find_naked_subset, 4, NAKED_QUAD, 50),
        Technique(find_fish, 4, JELLYFISH, 52),
        Technique(find_hidden_subset, 4, HIDDEN_QUAD, 54),
        Technique(find_bug, 0, BUG, 56),
        Technique(find_alignment, 2, ALIGNED_PAIR, 62),
        Technique(find_simple_chain, 0, X_CYCLE, FIRST_CHAIN_TENTHS),
        Technique(find_alignment, 3, ALIGNED_TRIPLE, 75),
        Technique(find_forcing_chain, NISHIO_LEVEL, NISHIO, 75),
        Technique(find_forcing_chain, MULTIPLE_LEVEL, MULTIPLE_CHAINS, 80),
        Technique(find_forcing_chain, DYNAMIC_LEVEL, DYNAMIC_CHAINS, 85),
        Technique(find_forcing_chain, PLUS_LEVEL, DYNAMIC_PLUS, 90),
        Technique(find_forcing_chain, SIMPLE_INSIDE, NESTED_CHAINS, 95),
        Technique(find_forcing_chain, MULTIPLE_INSIDE, NESTED_CHAINS, 100),
        Technique(find_forcing_chain, DYNAMIC_INSIDE, NESTED_CHAINS, 105),
        Technique(find_forcing_chain, NESTED_INSIDE, NESTED_CHAINS, 110),
        Technique(find_by_trial, 0, TRIAL, STUCK),
    ]


cdef struct Workspace:
    Board board
    uint64_t stale[TECHNIQUE_COUNT]
    Step step
    Patterns patterns
    Patterns lockings
    Search* search  # made when first needed
    Words steps


cdef void* open_workspace() noexcept nogil:
    cdef Workspace* workspace = <Workspace*>malloc(sizeof(Workspace))
    if workspace:
        workspace.search = NULL
        workspace.steps = Words(NULL, 0, 0, False)
    return workspace


cdef void close_workspace(void* workspace) noexcept nogil:
    close_search((<Workspace*>workspace).search)
    free((<Workspace*>workspace).steps.items)
    free(workspace)


cdef bint find_by_trial(Attempt* attempt) noexcept nogil:
    """Place a digit of the solution, so that an explanation always reaches it."""
    cdef int cell = 0
    while not attempt.board.options[cell]:
        cell += 1
    attempt.step.placement = 9 * cell + attempt.solution[cell] - 1
    return True


cdef bint find_step(
    Workspace* workspace, const Inquiry* inquiry, Watch* watch
) noexcept nogil:
    """Find the next step. Returns False if it would rate too high, or the watch has stopped."""
    cdef Step* step = &workspace.step
    cdef Attempt attempt = Attempt(
        &workspace.board, inquiry.solution, 0, NULL, step, &workspace.patterns, &workspace.lockings,
        NULL,
    )
    cdef int index
    clear_step(step)
    for index in range(TECHNIQUE_COUNT):
        step.technique, step.tenths = TECHNIQUES[index].technique, TECHNIQUES[index].tenths
        if step.tenths > inquiry.highest:
            return False
        if step.tenths >= FIRST_CHAIN_TENTHS:
            if not workspace.search:
                workspace.search = open_search(watch, False)
            if must_stop(watch, 1000):
                return False
            attempt.search = workspace.search
            attempt.search.watch = watch
        attempt.size, attempt.stale = TECHNIQUES[index].size, &workspace.stale[index]
        if TECHNIQUES[index].find(&attempt):
            break
    return step.tenths <= inquiry.highest and not watch.stopped


cdef inline bint is_chain(int technique) noexcept nogil:
    return X_CYCLE <= technique <= NESTED_CHAINS and technique != ALIGNED_TRIPLE


cdef void write_step(Workspace* workspace, const uint16_t* filled) noexcept nogil:
    """Encode the step after its length and the board before it; see _explain/encoded_steps.py."""
    cdef Words* words = &workspace.steps
    cdef const Step* step = &workspace.step
    cdef Search* search = workspace.search
    cdef Proof proof
    cdef int64_t start = words.size
    cdef int cell
    write_word(words, 0)
    for cell in range(CELLS):
        write_word(words, workspace.board.options[cell] | filled[cell])
    write_word(words, step.technique)
    write_word(words, step.tenths)
    write_word(words, step.loop_type)
    write_word(words, step.placement)
    write_list(words, &step.removals)
    write_list(words, &step.pattern)
    write_list(words, &step.helpers)
    write_list(words, &step.units)
    if is_chain(step.technique):
        if step.technique >= NISHIO:  # The few branches that matter grow again, in full.
            search.keeps_proofs = True
            forget_branches(search)
        proof.words = words
        write_proof(search, &search.findings.items[0], &proof)
    if not words.is_incomplete:
        words.items[start] = words.size - start - 1


cdef void take_step(Workspace* workspace) noexcept nogil:
    cdef Board* board = &workspace.board
    cdef const Step* step = &workspace.step
    cdef int index
    board.changes = 0
    if step.placement != NOTHING:
        place(board, step.placement)
    for index in range(step.removals.size):
        remove(board, step.removals.items[index])
    for index in range(TECHNIQUE_COUNT):
        workspace.stale[index] |= board.changes


cdef Report reason(void* memory, Inquiry inquiry, Watch* watch) noexcept nogil:
    """Solve a puzzle step by step, and report its rating."""
    cdef Workspace* workspace = <Workspace*>memory
    cdef const Step* step = &workspace.step
    cdef Report report = Report(0, 0, 0, &workspace.steps)
    cdef const uint8_t* cells = inquiry.puzzle.cells
    cdef uint16_t filled[CELLS]  # the digit as a set, and whether it is a clue
    cdef int cell, empty = 0
    for cell in range(CELLS):
        filled[cell] = FILLED | CLUE | 1 << cells[cell] >> 1 if cells[cell] else 0
        empty += not cells[cell]
    load_board(&workspace.board, cells, inquiry.puzzle.forbidden)
    memset(workspace.stale, 0xFF, sizeof(workspace.stale))
    workspace.steps.size = 0
    while empty and not must_stop(watch, 20):
        if not find_step(workspace, &inquiry, watch):
            report.tenths = step.tenths
            break
        if step.tenths > report.tenths:
            report.tenths, report.hardest = step.tenths, 0
        if step.tenths == report.tenths:
            report.hardest |= 1ULL << step.technique
        report.techniques |= 1ULL << step.technique
        if inquiry.wants_steps:
            write_step(workspace, filled)
        take_step(workspace)
        if step.placement != NOTHING:
            filled[step.placement // 9] = FILLED | 1 << step.placement % 9
            empty = 0 if inquiry.stops_at_placement else empty - 1
    if workspace.steps.is_incomplete:
        run_out_of_memory(watch)
    return report

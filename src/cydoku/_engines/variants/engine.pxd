from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t

from cydoku._engines.watch cimport Watch, required
from cydoku._engines.workload cimport Puzzle, Searcher


cdef enum:
    FIRST_RULE_STEP = 0x100  # in an encoded step, the number of the grader's first technique


cdef struct Grading:  # solves as a player would; see grading/
    # Returns memory to `close`, or NULL. The program must outlive it.
    void* (*open)(const int32_t* program) noexcept nogil
    void (*close)(void* memory) noexcept nogil

    # The solution is one of the puzzle's. Both must outlive the work on them.
    void (*start)(void* memory, Puzzle puzzle, const uint8_t* solution) noexcept nogil
    # Goes on until the board is full, or the cell `until` unless that is -1. Returns the highest
    # level that this took; or, if it gets stuck, the one after `highest`.
    int (*climb)(void* memory, int highest, int until, Watch* watch) noexcept nogil
    # Fills a cell from the solution, and says whether it was open.
    bint (*give_clue)(void* memory, int cell) noexcept nogil

    # For steps, start with this. `plan` counts those up to the next placement, or gives 0 for a
    # full board. `encode` must then be called for each in turn, and gives NULL once stopped.
    void (*start_explaining)(void* memory, Puzzle puzzle, const uint8_t* solution) noexcept nogil
    int (*plan)(void* memory, bint drops_spare, Watch* watch) noexcept nogil
    const uint16_t* (*encode)(void* memory, int number, int* size, Watch* watch) noexcept nogil


cdef struct VariantEngine:
    # For any number of puzzles with these rules. The program must outlive it. Its memory may be
    # NULL.
    Searcher (*open)(const int32_t* program) noexcept nogil

    # Are the cells in range, with no digit twice in a row, column or region; and is the solution as
    # the program expects?
    bint (*accepts)(void* memory, const uint8_t* cells, Watch* watch) noexcept nogil

    # Later searches find nothing once they have met so many dead ends in all. Returns what was left
    # of the budget before: less than 0, if it was exceeded.
    int64_t (*set_budget)(void* memory, int64_t dead_ends) noexcept nogil

    # What each rule alone makes of the filled cells: every cell's digits, and which cells break
    # one. False if there is no memory.
    bint (*review)(
        const int32_t* program, Puzzle puzzle, uint16_t* digits, uint8_t* is_at_fault
    ) noexcept nogil

    Grading grading


cdef inline int level_of_variant(
    const VariantEngine* engine, const int32_t* program, const uint8_t* cells,
    const uint8_t* solution, int highest, Watch* watch,
) noexcept nogil:
    """Return a variant's level; or if it is harder than `highest`, the level after that."""
    cdef void* grader = required(engine.grading.open(program), watch)
    cdef int level = highest + 1
    if grader:
        engine.grading.start(grader, Puzzle(cells, NULL), solution)
        level = engine.grading.climb(grader, highest, -1, watch)
    engine.grading.close(grader)
    return level

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._engines.watch cimport Watch


cdef enum:
    MAX_DRAFTS = 2048  # thinned side by side: enough to keep the lanes full


cdef struct Draft:  # a puzzle with one solution, losing its clues
    uint8_t cells[CELLS]
    uint8_t order[CELLS]  # the cells to try; each stands for its orbit
    uint8_t order_size
    uint8_t fewest_clues
    uint16_t source  # for the caller: which of its puzzles this is

    # Kept by `thin_out`.
    uint8_t tried
    uint8_t clue_count
    uint16_t used[3 * 9]  # the clues' digit sets, by unit


cdef struct Thinning:
    # Set by the caller.
    uint8_t partner[CELLS]  # a symmetry; see orbits.pxd
    bint stay_simple  # give a draft up once it is past that level, as it can only get harder
    Draft drafts[MAX_DRAFTS]

    # The batch of uniqueness checks.
    uint8_t trials[MAX_DRAFTS][CELLS]
    uint8_t verdicts[MAX_DRAFTS]
    uint16_t owners[MAX_DRAFTS]


cdef Draft* draft_trial(Thinning* thinning, int number, int trial) noexcept nogil
cdef void thin_out(Thinning* thinning, int draft_count, Watch* watch) noexcept nogil
cdef void count_in_lanes(  # The last two arrays may be NULL.
    const uint8_t* puzzles, int count, uint64_t limit, uint8_t* status, uint64_t* counts,
    uint8_t* solutions, Watch* watch,
) noexcept nogil
cdef void check_uniqueness(
    const uint8_t* puzzles, int count, uint8_t* status, Watch* watch
) noexcept nogil

# A plain 9x9 is *filled* and then *thinned*, many side by side in the lanes. Any other board is
# *drawn* and then *carved*, one at a time with a Searcher.
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from cydoku._core.cells cimport CELLS
from cydoku._core.shape cimport MOST_CELLS, Shape
from cydoku._engines.random_numbers cimport Random
from cydoku._engines.variants.engine cimport VariantEngine
from cydoku._engines.watch cimport Watch
from cydoku._engines.targets cimport Judge, Target
from cydoku._engines.workload cimport Searcher


cdef enum:
    MAX_THINNED = 2048  # thinned side by side: enough to keep the lanes full
    FAMILY = 64  # the largest


cdef struct CandidatePuzzle:  # It has one solution, and is losing its clues.
    uint8_t cells[CELLS]
    uint8_t solution[CELLS]
    uint8_t order[CELLS]  # the cells to try; each stands for its orbit
    uint8_t order_size
    uint8_t fewest_clues
    uint16_t source  # for the caller: which of its puzzles this is

    # Kept by `thin_out`.
    uint8_t tried
    uint8_t clue_count
    uint32_t used[3 * 9]


cdef struct Thinning:
    # Set by the caller.
    uint8_t partner[CELLS]  # a symmetry; see orbits.pxd
    bint stay_simple  # Give a puzzle up once it is past that level, as it can only get harder.
    CandidatePuzzle candidates[MAX_THINNED]

    # The batch of uniqueness checks.
    uint8_t trials[MAX_THINNED][CELLS]
    uint8_t solutions[MAX_THINNED][CELLS]
    uint8_t verdicts[MAX_THINNED]
    uint16_t owners[MAX_THINNED]


cdef void fill_grid(Random* random, uint8_t* grid) noexcept nogil
cdef void solve_trials(Thinning* thinning, int count, Watch* watch) noexcept nogil
cdef CandidatePuzzle* adopt_trial(Thinning* thinning, int number, int trial) noexcept nogil
cdef void thin_out(Thinning* thinning, int candidate_count, Watch* watch) noexcept nogil


cdef struct Carving:
    int area
    uint16_t partner[MOST_CELLS]  # as in a Thinning
    uint16_t order[MOST_CELLS]  # as in a CandidatePuzzle
    int order_size
    int fewest_clues
    int64_t budget  # A clue stays if it takes more dead ends to show that it can go.


cdef struct GradedCarving:  # a carving that keeps within a level
    const Target* target
    void* deducer
    Searcher* searcher
    uint8_t* cells
    uint8_t solution[MOST_CELLS]


cdef bint draw_grid(
    Searcher* searcher, int side, Random* random, uint8_t* cells, Watch* watch
) noexcept nogil
cdef int carve(Searcher* searcher, Carving* carving, uint8_t* cells, Watch* watch) noexcept nogil
cdef bint carve_to_level(GradedCarving* graded, Carving* carving, Watch* watch) noexcept nogil

# A *layout* gives each cell the label of its cage or region, from 0. Each of these is false if its
# layout has come out badly.
cdef bint cut_cages(  # Each cage is to get one of the sizes, which end with a 0.
    Random* random, int side, const uint8_t* grid, const char* sizes, uint8_t* labels
) noexcept nogil
cdef bint bend_regions(  # If there is a grid, it stays valid.
    Random* random, const Shape* shape, const uint8_t* grid, uint8_t* labels
) noexcept nogil


cdef struct Paring:  # of a variant, which loses the clues and the rules that it can spare
    # Set by the caller.
    const VariantEngine* engine
    const int32_t* program  # with all its rules
    uint8_t* cells
    const uint8_t* solution
    const int* droppable  # the numbers of the rules to try, in order
    int droppable_count
    uint8_t* is_dropped  # for each rule
    int64_t budget  # A rule stays if it takes more dead ends to show that it can go.

    # Kept by paring.pxi.
    int32_t* kept  # the program without the dropped rules
    void* grader  # for that program, or NULL


cdef bint open_paring(Paring* paring, Watch* watch) noexcept nogil
cdef void close_paring(Paring* paring) noexcept nogil
cdef bint is_proved_unique(Paring* paring, Watch* watch) noexcept nogil
cdef void drop_spare_rules(Paring* paring, Watch* watch) noexcept nogil
cdef bint needs_rules(Paring* paring, const int* numbers, int count, Watch* watch) noexcept nogil
cdef bint pare_to_level(
    Paring* paring, Carving* carving, const Target* target, Watch* watch
) noexcept nogil


cdef struct Climb:  # to a puzzle whose clues are in given cells
    const Shape* shape
    Searcher* searcher  # or NULL for the lanes
    bint (*suits)(void* context, const uint8_t* cells) noexcept nogil  # of one with one solution
    void* context
    int rounds  # that are left


cdef bint mutate_away(
    uint8_t* puzzle, int moves, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil

cdef bint mutate_far(
    uint8_t* puzzle, uint64_t seed, Random* random, Thinning* thinning, Judge* judge
) noexcept nogil

# From some clues that have a solution, which it changes. False when it is stuck.
cdef bint climb(Climb* task, Random* random, uint8_t* cells, Watch* watch) noexcept nogil

# A *family* of 9x9 puzzles with few clues, no two isomorphic. Returns how many it has found.
cdef int find_family(
    Random* random, Thinning* thinning, Judge* judge, int size, uint8_t* family
) noexcept nogil

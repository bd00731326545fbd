# The one source of the variant engine. Start with state.pxi and search.pxi.
#
# The derived constraints are mostly ideas of sigh's Interactive Sudoku Solver, and the branching
# follows Philippe Refalo's impacts.
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport abs, calloc, free, malloc, realloc
from libc.string cimport memcmp, memcpy, memmove, memset

from cydoku._core.machine cimport count_bits, highest_bit, is_single, lowest_bit, take_lowest
from cydoku._core.program cimport (
    ALLOWED, AUTOMATON, CHOICE, DISTINCT, END, EXPECTED, PAIRS, REGION, RULE, SETS, SUM, Entry,
    first_entry, next_entry,
)
from cydoku._core.shape cimport MOST_SIDE
from cydoku._engines.kernel cimport EASY, EXTREME, HARD, MEDIUM, SIMPLE
from cydoku._engines.variants.engine cimport FIRST_RULE_STEP, Grading, VariantEngine
from cydoku._engines.vectors cimport (
    ALIGNMENT, SLOT_BITS, Boxes, aligned, everywhere, has_any_bit, least_of, lesser, marked_slots,
    union_of, where_zero,
)
from cydoku._engines.watch cimport LOST_SOLUTION, WRONG_SOLUTION, Watch, fail, must_stop, required
from cydoku._engines.workload cimport Goal, Puzzle, Searcher

include "cell_sets.pxi"
include "state.pxi"

include "peers.pxi"
include "houses.pxi"
include "pairs.pxi"
include "option_lists.pxi"
include "sums.pxi"
include "automata.pxi"
include "leftovers.pxi"
include "propagate.pxi"
include "verify.pxi"

include "parts.pxi"
include "innies.pxi"
include "uniting.pxi"
include "building.pxi"

include "shares.pxi"
include "search.pxi"
include "goals.pxi"
include "review.pxi"

include "grading/state.pxi"
include "grading/fillings.pxi"
include "grading/techniques.pxi"
include "grading/levels.pxi"
include "grading/steps.pxi"
include "grading/encoding.pxi"


cdef Searcher open_searcher(const int32_t* program) noexcept nogil:
    return Searcher(
        load_program(program, True), program, search, has_other, begin_enumeration,
        continue_enumeration,
    )


cdef Grading grading = Grading(
    open_grader, close_grader, start_grading, climb, give_clue, start_explaining, plan_steps,
    encode_step,
)
cdef VariantEngine engine = VariantEngine(open_searcher, accepts, set_budget, review, grading)
ENGINE = PyCapsule_New(&engine, "cydoku.VariantEngine", NULL)

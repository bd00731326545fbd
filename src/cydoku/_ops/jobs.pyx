"""The compiled half of each operation: a `Job` that calls its engine."""
from operator import index as as_integer
from time import monotonic

from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.limits cimport INT_MAX
from libc.stdint cimport (
    INT64_MAX, UINT64_MAX, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
)
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset

from cydoku._core.cells cimport CELLS, is_valid
from cydoku._core.marks cimport fill_settled_cells
from cydoku._core.program cimport program_of
from cydoku._core.puzzles cimport DAMAGED, ONE_LINE, Puzzles
from cydoku._core.results cimport Results
from cydoku._core.shape cimport (
    MOST_CELLS, Shape, digits_around, fits_shape, has_stray_cell, lay_out,
)
from cydoku._core.status cimport INVALID, MULTIPLE, NO_SOLUTION, SOLVED, TIMED_OUT, UNIQUE
from cydoku._engines.canonical cimport find_canonical, find_small_canonical
from cydoku._engines.classic cimport search_classic, search_classic_in
from cydoku._engines.deduction cimport (
    LARGEST_DEDUCED, begin_steps, level_of, next_step, open_deducer,
)
from cydoku._engines.general cimport open_general
from cydoku._engines.kernel cimport EXTREME, HARD, SIMPLE, Rating, active_kernel, require_build
from cydoku._engines.logic.engine cimport Inquiry, Report, Words, logic_engine
from cydoku._engines.orbits cimport mix_orbits, partner_of
from cydoku._engines.random_numbers cimport Random, below, next_word, random_for
from cydoku._engines.setting cimport (
    FAMILY, MAX_DRAFTS, Carving, Climb, Draft, Grading, Thinning, bend_regions, carve,
    carve_to_level, climb, cut_cages, draft_trial, draw_grid, fill_grid, find_family, solve_trials,
    thin_out, walk_away, with_cages, with_regions,
)
from cydoku._engines.shuffle cimport shuffle_board, shuffle_grid
from cydoku._engines.watch cimport Watch, must_stop, required, run_out_of_memory
from cydoku._engines.wishes cimport Judge, Wish, clues_astray, is_as_hard_as_wished, needs_logic
from cydoku._engines.workload cimport (
    Goal, Puzzle, Searcher, Workload, claim, settle_each, status_of, unclaimed,
)
from cydoku._run.job cimport (
    Job, Supervisor, deadline_after, raise_if_interrupted, supervise, variant_engine,
)

from cydoku._core import kinds
from cydoku._core.errors import Unattainable
from cydoku._core.puzzles import view


cdef inline bint is_open(Job job, Searcher* searcher, Watch* watch) noexcept nogil:
    """Make it the thread's general engine, if it is none yet."""
    if not searcher.memory:
        searcher[0] = open_general(job.shape)
    return required(searcher.memory, watch) != NULL


cdef uint64_t search_with(
    Job job, Searcher* searcher, Puzzle puzzle, Goal goal, uint8_t* solution, Watch* watch
) noexcept nogil:
    """With the best engine for one puzzle of the job."""
    if job.is_nine and not job.programs:
        return active_kernel().search(puzzle, goal, solution, watch)
    if not is_open(job, searcher, watch):
        return 0
    return searcher.search(searcher.memory, puzzle, goal, solution, watch)


cdef uint8_t find_only_solution(
    Job job, Searcher* searcher, Puzzle puzzle, uint8_t* solution, Watch* watch
) noexcept nogil:
    """Returns the status."""
    cdef Goal goal = Goal(2, False)
    return status_of(search_with(job, searcher, puzzle, goal, solution, watch), goal)


include "jobs/solve.pxi"
include "jobs/count.pxi"
include "jobs/solutions.pxi"
include "jobs/check.pxi"
include "jobs/canonical.pxi"
include "jobs/shuffle.pxi"
include "jobs/rate.pxi"
include "jobs/reasoning.pxi"
include "jobs/thinning.pxi"
include "jobs/minimize.pxi"
include "jobs/generate.pxi"
include "jobs/generate_graded.pxi"
include "jobs/generate_variant.pxi"
include "jobs/generate_rare.pxi"
include "jobs/candidates.pxi"

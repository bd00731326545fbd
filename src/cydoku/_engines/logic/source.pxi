# The one source of the logic engine; start with board.pxi and procedure.pxi.
#
# Every order of scanning and every tie-break here is Sudoku Explainer's, quirks included, since
# which step is taken changes what the later ones cost.
from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc, qsort, realloc
from libc.string cimport memcpy, memset

from cydoku._core.cells cimport ALL_DIGITS, CELLS, box_of
from cydoku._core.machine cimport count_bits, is_single, lowest_bit, take_lowest
from cydoku._engines.logic.engine cimport (
    ALIGNED_PAIR, ALIGNED_TRIPLE, BUG, CLAIMING, DIRECT_HIDDEN_PAIR,
    DIRECT_HIDDEN_TRIPLE, DIRECT_POINTING, DYNAMIC_CHAINS, DYNAMIC_PLUS, FULL_HOUSE, HIDDEN_PAIR,
    HIDDEN_QUAD, HIDDEN_SINGLE, HIDDEN_TRIPLE, JELLYFISH, MIXED_CHAIN, MIXED_CYCLE, MULTIPLE_CHAINS,
    NAKED_PAIR, NAKED_QUAD, NAKED_SINGLE, NAKED_TRIPLE, NESTED_CHAINS, NISHIO, POINTING, STUCK,
    SWORDFISH, TRIAL, UNIQUE_LOOP, UNIQUE_RECTANGLE, X_CHAIN, X_CYCLE, X_WING, XY_WING, XYZ_WING,
    Y_CYCLE, Inquiry, LogicEngine, Report, Words,
)
from cydoku._engines.vectors cimport (
    ALIGNMENT, LANES, NONE, add_lane, aligned, any_lane, has_lane, list_lanes, remove_lane, vec,
)
from cydoku._engines.watch cimport Watch, must_stop, required, run_out_of_memory

include "board.pxi"
include "cell_sets.pxi"
include "step.pxi"

include "patterns.pxi"
include "locking.pxi"
include "subsets.pxi"
include "singles.pxi"
include "wings.pxi"
include "loops.pxi"
include "bug.pxi"
include "aligned.pxi"

include "findings.pxi"
include "proofs.pxi"
include "reach.pxi"
include "paths.pxi"
include "simple.pxi"
include "branches.pxi"
include "forcing.pxi"
include "nested.pxi"

include "procedure.pxi"

fill_board_tables()
fill_peer_sets()
fill_views()
fill_techniques()

cdef LogicEngine engine = LogicEngine(open_workspace, close_workspace, reason)
ENGINE = PyCapsule_New(&engine, "cydoku.LogicEngine", NULL)

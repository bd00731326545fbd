# What the logic engine is asked, and what it answers.
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from cydoku._engines.watch cimport Watch
from cydoku._engines.workload cimport Puzzle


cdef enum:  # in the order of TECHNIQUES in _core/techniques.py
    FULL_HOUSE, HIDDEN_SINGLE, DIRECT_POINTING, DIRECT_HIDDEN_PAIR, NAKED_SINGLE
    DIRECT_HIDDEN_TRIPLE, POINTING, CLAIMING, NAKED_PAIR, X_WING, HIDDEN_PAIR, NAKED_TRIPLE
    SWORDFISH, HIDDEN_TRIPLE, XY_WING, XYZ_WING, UNIQUE_RECTANGLE, UNIQUE_LOOP, NAKED_QUAD
    JELLYFISH, HIDDEN_QUAD, BUG, ALIGNED_PAIR, X_CYCLE, Y_CYCLE, X_CHAIN, MIXED_CYCLE, MIXED_CHAIN
    ALIGNED_TRIPLE, NISHIO, MULTIPLE_CHAINS, DYNAMIC_CHAINS, DYNAMIC_PLUS, NESTED_CHAINS, TRIAL


cdef enum:
    STUCK = 200  # the rating of a step that no technique gives; ratings are counted in tenths


cdef struct Words:  # a list that grows
    uint32_t* items
    int64_t size
    int64_t room
    bint is_incomplete  # memory ran out


cdef struct Inquiry:
    Puzzle puzzle  # valid, and with one solution
    const uint8_t* solution
    int highest  # give up once the rating is sure to be higher
    bint wants_steps
    bint stops_at_placement


cdef struct Report:
    int tenths  # the rating; above `highest`, only a bound
    uint64_t techniques  # a bit for each that was used
    uint64_t hardest  # and for each that gave a step of that rating
    const Words* steps  # as _explain/encoded_steps.py reads them; good until the next inquiry


cdef struct LogicEngine:
    void* (*open)() noexcept nogil  # a workspace for one thread, or NULL
    void (*close)(void* workspace) noexcept nogil
    Report (*reason)(void* workspace, Inquiry inquiry, Watch* watch) noexcept nogil


cdef const LogicEngine* logic_engine() noexcept nogil

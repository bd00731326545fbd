# How a search learns that it should stop, without knowing of clocks, signals or threads.
from libc.stdint cimport int64_t, uint64_t


cdef enum:
    # Effort is counted in ticks of very roughly 10 ns. It only paces the polls.
    TICKS_PER_POLL = 10000


cdef enum Failure:
    NO_FAILURE
    OUT_OF_MEMORY
    # These two mean a bug in an engine. They are raised as errors, and never become an answer.
    WRONG_SOLUTION  # A full board breaks a rule.
    LOST_SOLUTION  # Solutions were counted, but the search for the smallest found none.


cdef struct Watch:  # one per thread
    bint (*should_stop)(void* context) noexcept nogil
    void* context
    int64_t ticks  # since the last poll
    bint stopped  # once set, it stays set, and the search's results mean nothing
    Failure failure  # why the search stopped itself, if it did
    uint64_t guesses  # a measure of work that needs no clock


cdef inline bint must_stop(Watch* watch, int64_t ticks) noexcept nogil:
    """Account for some work, and say whether to give up."""
    watch.ticks += ticks
    if watch.ticks >= TICKS_PER_POLL and not watch.stopped:
        watch.ticks = 0
        watch.stopped = watch.should_stop(watch.context)
    return watch.stopped


cdef inline void fail(Watch* watch, Failure failure) noexcept nogil:
    """Stop the search, and have the call that started it raise an error."""
    watch.stopped, watch.failure = True, failure


cdef inline void run_out_of_memory(Watch* watch) noexcept nogil:
    fail(watch, OUT_OF_MEMORY)


cdef inline void* required(void* memory, Watch* watch) noexcept nogil:
    """Pass on what was just allocated; if that is NULL, the search stops."""
    if not memory:
        run_out_of_memory(watch)
    return memory

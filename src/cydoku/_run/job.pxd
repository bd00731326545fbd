from cpython.object cimport PyObject
from libc.stdint cimport int32_t, int64_t, uint8_t

from cydoku._core.puzzles cimport Puzzles
from cydoku._core.results cimport Results
from cydoku._core.shape cimport Shape
from cydoku._engines.variants.engine cimport VariantEngine
from cydoku._engines.watch cimport Failure, Watch
from cydoku._engines.workload cimport Queue, Searcher


cdef struct Supervisor:  # The Python side of a `Watch`: it knows the deadline, and sees signals.
    Watch watch
    double deadline  # on the monotonic clock
    double next_signal_check  # 0 until the first poll; infinite on a helper thread
    PyObject* error  # owned: what a signal handler or a callback raised


cdef void supervise(Supervisor* supervisor, double deadline) noexcept nogil
cdef double deadline_after(timeout) except? -1
cdef int raise_if_interrupted(Supervisor* supervisor) except -1
cdef const VariantEngine* variant_engine() except NULL


cdef class Job:
    # Set by the subclass.
    cdef public object operation  # an `Operation`, which says what puzzles it takes
    cdef public object kind  # of its values
    cdef int value_statuses  # as in Results
    cdef int ticks  # the rough effort of one call of `compute`, beyond what it accounts for itself
    cdef readonly int piece_multiple  # Pieces that are no multiple of this repeat some work.

    # Set by `run`.
    cdef bint takes_marks  # the operation's
    cdef Puzzles puzzles
    cdef Shape* shape
    cdef bint is_nine  # It is a 9x9, for which there are engines of its own.
    cdef const int32_t** programs  # each puzzle's, or NULL; only while it is at those with rules
    cdef const VariantEngine* variants
    cdef Queue queue
    cdef int width  # the kind's
    cdef uint8_t* values
    cdef uint8_t* status
    cdef int threads  # the most that may be used; 0 for one per core
    cdef double deadline
    cdef list helpers  # for each helper thread, a lock that it releases when done

    # All threads change these, and `queue`, atomically.
    cdef int64_t guesses
    cdef int64_t cancelled
    cdef Failure failure  # written only by the thread that is the first to cancel

    cpdef int take_shape(self, geometry) except -1
    cpdef Results run(self, Puzzles puzzles, threads=*, timeout=*)
    cdef int run_variants(self, Puzzles puzzles, int threads) except -1
    cdef int share_out(self, int64_t size, int threads) except -1
    cdef void work_on_nine(self, Watch* watch) noexcept nogil
    cdef void work_on_each(self, Watch* watch) noexcept nogil
    cdef void work_on(
        self, int64_t start, int64_t end, Searcher* searcher, Watch* watch
    ) noexcept nogil
    cdef bint accepts(self, const uint8_t* cells) noexcept nogil
    cdef bint accepts_variant(
        self, int64_t index, const uint8_t* cells, Searcher* searcher, Watch* watch
    ) noexcept nogil
    cdef uint8_t compute(
        self, int64_t index, const uint8_t* cells, uint8_t* value, Searcher* searcher, Watch* watch
    ) noexcept nogil
    cdef void cancel(self) noexcept nogil

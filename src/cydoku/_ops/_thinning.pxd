from libc.stdint cimport int64_t

from cydoku._engines.thinning cimport Draft, Thinning
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job


cdef class ThinningJob(Job):
    cdef int symmetry  # an index into SYMMETRIES
    cdef int64_t largest_block

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil
    cdef void deliver(self, int64_t start, Draft* draft) noexcept nogil

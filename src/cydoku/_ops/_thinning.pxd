from libc.stdint cimport int64_t

from cydoku._engines.thinning cimport Draft, Thinning
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job


cdef class ThinningJob(Job):
    cdef int symmetry  # an index into SYMMETRIES
    cdef int clues  # 0 for as few as it comes to

    cdef void do_block(
        self, Thinning* thinning, int64_t start, int size, Watch* watch
    ) noexcept nogil
    cdef void deliver(self, int64_t index, Draft* draft) noexcept nogil

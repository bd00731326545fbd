from cpython.object cimport PyObject

from cydoku._engines.watch cimport Watch


cdef struct Supervisor:  # the Python side of a Watch
    Watch watch
    double deadline  # on the monotonic clock
    double next_signal_check  # 0 until the first poll; infinite on a helper thread
    PyObject* error  # owned: what a signal handler or a callback raised


cdef void supervise(Supervisor* supervisor, double deadline) noexcept nogil
cdef void interrupt(Supervisor* supervisor, error) noexcept
cdef bint is_over(void* supervisor) noexcept nogil
cdef double deadline_after(timeout) except? -1
cdef int raise_if_interrupted(Supervisor* supervisor) except -1

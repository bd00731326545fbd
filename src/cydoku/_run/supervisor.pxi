# Stops a search that runs without the GIL when its time is up or a signal arrives.
from cpython.ref cimport Py_DECREF, Py_INCREF
from cpython.time cimport monotonic

# Checking for signals takes the GIL, which a busy Python thread may keep for 5 ms.
cdef double SIGNAL_INTERVAL = 0.02


cdef void supervise(Supervisor* supervisor, double deadline) noexcept nogil:
    """Prepare a supervisor for a search that must end by the deadline."""
    memset(supervisor, 0, sizeof(Supervisor))
    supervisor.watch.should_stop = is_over
    supervisor.watch.context = supervisor
    supervisor.deadline = deadline
    supervisor.watch.stopped = deadline < INFINITY and monotonic() >= deadline


cdef void interrupt(Supervisor* supervisor, error) noexcept:
    """Keep an exception until the search has stopped, and then `raise_if_interrupted` raises it.

    Any Python code may raise KeyboardInterrupt, so each callback that runs some passes it here.
    """
    Py_INCREF(error)
    supervisor.error = <PyObject*>error


cdef void run_signal_handlers(Supervisor* supervisor) noexcept with gil:
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        interrupt(supervisor, error)


cdef bint is_over(void* context) noexcept nogil:
    """Answer a poll: say whether time is up, or a signal handler has raised an exception."""
    cdef Supervisor* supervisor = <Supervisor*>context
    cdef double now = monotonic()
    if now >= supervisor.next_signal_check:
        if supervisor.next_signal_check:
            run_signal_handlers(supervisor)
        supervisor.next_signal_check = now + SIGNAL_INTERVAL
    return now >= supervisor.deadline or supervisor.error != NULL


cdef double deadline_after(timeout) except? -1:
    """Check a timeout, and return its end on the monotonic clock."""
    if timeout is None:
        return INFINITY
    cdef double seconds = timeout
    if not seconds >= 0:
        raise ValueError(f"timeout must be None or at least 0 seconds, not {timeout!r}")
    return monotonic() + seconds


cdef int raise_failure(Failure failure) except -1:
    if failure == OUT_OF_MEMORY:
        raise MemoryError
    cause = "found a grid that breaks a rule" if failure == WRONG_SOLUTION else "lost a solution"
    raise RuntimeError(f"internal error: the search {cause}; please report it with the puzzle")


cdef int raise_if_interrupted(Supervisor* supervisor) except -1:
    """Raise whatever has stopped the search, unless that was only its deadline."""
    if supervisor.error == NULL:
        if supervisor.watch.failure:
            raise_failure(supervisor.watch.failure)
        return 0
    error = <object>supervisor.error
    Py_DECREF(error)
    supervisor.error = NULL
    raise error

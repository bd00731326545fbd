from cydoku._engines.general cimport open_solver
from cydoku._engines.watch cimport Watch
from cydoku._run.job cimport Job


cdef inline bint has_solver(Job job, void** solver, Watch* watch) noexcept nogil:
    """Make the thread's general engine, if it has none yet."""
    solver[0] = solver[0] or open_solver(job.shape)
    if not solver[0]:
        job.out_of_memory = watch.stopped = True
    return solver[0] != NULL

from cydoku._engines.general cimport open_solver
from cydoku._engines.watch cimport Watch, required
from cydoku._run.job cimport Job


cdef inline bint has_solver(Job job, void** solver, Watch* watch) noexcept nogil:
    """Make the thread's general engine, if it has none yet."""
    solver[0] = solver[0] or required(open_solver(job.shape), watch)
    return solver[0] != NULL

from cydoku._engines.workload cimport Engine, Goal
from cydoku._run.job cimport Job


cdef struct Method:  # what the `mode` and `engine` arguments come to
    Goal goal
    int valued  # as in Results
    Engine engine  # for one puzzle at a time


cdef class Solve(Job):
    cdef Method method
    cdef bint counting

from cydoku._engines.batch cimport Engine, Goal
from cydoku._jobs.job cimport Job


cdef struct Method:  # what the `mode` and `engine` arguments come to
    Goal goal
    int answered  # as in Results
    Engine engine  # for one puzzle at a time


cdef Method method_for(mode, engine) except *


cdef class Solve(Job):
    cdef Method method
    cdef bint counting

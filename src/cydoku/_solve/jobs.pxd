from cydoku._engines.workload cimport Engine, Goal


cdef enum:
    FIRST_SOLUTIONS = 8192  # Enumerating them takes about as long as the quickest count by bands.


cdef struct Method:  # what the `mode` and `engine` arguments come to
    Goal goal
    int value_statuses  # as in Results
    Engine engine  # for one puzzle at a time


cdef Method method_for(mode, engine) except *

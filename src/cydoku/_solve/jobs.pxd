from cydoku._engines.workload cimport Engine, Goal


cdef struct Method:  # what the `mode` and `engine` arguments come to
    Goal goal
    int value_statuses  # as in Results
    Engine engine  # for one puzzle at a time


cdef Method method_for(mode, engine) except *

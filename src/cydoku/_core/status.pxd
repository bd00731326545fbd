cdef enum:  # as in status.py
    UNIQUE = 0
    MULTIPLE = 1
    SOLVED = 2
    NO_SOLUTION = 3
    INVALID = 4
    TIMED_OUT = 5

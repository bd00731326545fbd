from cydoku._engines.band_plan cimport Plan
from cydoku._engines.workload cimport Puzzle


cdef struct Forecast:  # rough figures
    double solutions
    double ticks_per_group
    double groups


# Both return memory to `free`, or NULL. A survey takes about a millisecond.
cdef void* survey_grid(Puzzle puzzle, Forecast* forecast) noexcept nogil
cdef Plan* make_plan(const void* survey) noexcept nogil

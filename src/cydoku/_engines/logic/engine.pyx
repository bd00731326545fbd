"""The build of the logic engine for this processor."""
from cydoku._engines.kernel cimport load_engine

cdef const LogicEngine* active = <const LogicEngine*>load_engine("logic", "cydoku.LogicEngine")


cdef const LogicEngine* logic_engine() noexcept nogil:
    return active

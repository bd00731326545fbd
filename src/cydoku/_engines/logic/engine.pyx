"""Chooses the build of the logic engine. It has no use for vectors wider than those of AVX2."""
from cpython.pycapsule cimport PyCapsule_GetPointer

cdef str VARIANT
from cydoku._engines.kernel import VARIANT

cdef str build = "baseline" if VARIANT == "baseline" else "avx2"
cdef const LogicEngine* active = <const LogicEngine*>PyCapsule_GetPointer(
    __import__(f"cydoku._engines.logic.{build}", fromlist=["ENGINE"]).ENGINE, "cydoku.LogicEngine"
)


cdef const LogicEngine* logic_engine() noexcept nogil:
    return active

"""Chooses, once, the build of the vector engines that this processor runs best."""
import os

from cpython.pycapsule cimport PyCapsule_GetPointer

from cydoku._core.machine cimport cpu_has_avx2, cpu_has_avx512


cdef extern from *:
    const int WIDE_VARIANTS  # set by setup.py: were the x86-64 variants built?


def usable_variants():
    """The variants that are built and that this processor can run, slowest first."""
    usable = ["baseline"]
    if WIDE_VARIANTS and cpu_has_avx2():
        usable.append("avx2")
    if WIDE_VARIANTS and cpu_has_avx512():
        usable.append("avx512")
    return usable


cdef list usable = usable_variants()
cdef str wanted = os.environ.get("CYDOKU_ISA", "").strip().lower() or usable[len(usable) - 1]
cdef bint is_granted = wanted in usable
VARIANT = wanted if is_granted else "baseline"


cpdef int require_variant() except -1:
    """Not at import, where the command could not turn the error into its one line."""
    if not is_granted:
        raise ImportError(
            f"CYDOKU_ISA is {wanted!r}, but this machine can run only: {', '.join(usable)}",
            name="CYDOKU_ISA",
        )
    return 0


cdef const Kernel* active = <const Kernel*>PyCapsule_GetPointer(
    __import__(f"cydoku._engines.{VARIANT}", fromlist=["KERNEL"]).KERNEL, "cydoku.Kernel"
)


cdef const Kernel* active_kernel() noexcept nogil:
    return active

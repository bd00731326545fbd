"""Chooses, once, the build of the vector engines that this processor runs best."""
import os

from cpython.pycapsule cimport PyCapsule_GetPointer

from cydoku._core.machine cimport cpu_has_avx2, cpu_has_avx512


cdef extern from *:
    const int WIDE_BUILDS  # set by setup.py: are there builds for AVX2 and AVX-512?


def usable_builds():
    """Return the builds that there are and that this processor can run, slowest first."""
    usable = ["baseline"]
    if WIDE_BUILDS and cpu_has_avx2():
        usable.append("avx2")
    if WIDE_BUILDS and cpu_has_avx512():
        usable.append("avx512")
    return usable


cdef list usable = usable_builds()
cdef str wanted = os.environ.get("CYDOKU_ISA", "").strip().lower() or usable[len(usable) - 1]
cdef bint is_granted = wanted in usable
BUILD = wanted if is_granted else "baseline"


cpdef int require_build() except -1:
    """Raise ImportError if CYDOKU_ISA asks for a build that cannot run.

    This does not happen at import, where the command could not turn the error into its one line.
    """
    if not is_granted:
        raise ImportError(
            f"CYDOKU_ISA is {wanted!r}, but this machine can run only: {', '.join(usable)}",
            name="CYDOKU_ISA",
        )
    return 0


cdef const void* load_build(str module, const char* name) except NULL:
    capsule = __import__(f"cydoku._engines.{module}", fromlist=["ENGINE"]).ENGINE
    return PyCapsule_GetPointer(capsule, name)


cdef const void* load_engine(str folder, const char* name) except NULL:
    """Load the logic engine or the variant engine, which have no use for more than AVX2."""
    return load_build(f"{folder}.{'baseline' if BUILD == 'baseline' else 'avx2'}", name)


cdef const Kernel* active = <const Kernel*>load_build(BUILD, "cydoku.Kernel")


cdef const Kernel* active_kernel() noexcept nogil:
    return active

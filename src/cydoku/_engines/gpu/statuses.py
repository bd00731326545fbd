"""The statuses, as constants for the kernels."""

import triton.language as tl

from cydoku._core.status import Status

UNIQUE = tl.constexpr(int(Status.UNIQUE))
MULTIPLE = tl.constexpr(int(Status.MULTIPLE))
NO_SOLUTION = tl.constexpr(int(Status.NO_SOLUTION))
INVALID = tl.constexpr(int(Status.INVALID))
UNFINISHED = tl.constexpr(int(Status.TIMED_OUT))  # The CPU engines are to go on with it.

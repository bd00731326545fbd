"""How many threads are worth starting."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache
from itertools import product
from operator import index

from cydoku._core.batches import in_turn

CGROUPS = "/sys/fs/cgroup"
MEMBERSHIP = "/proc/self/cgroup"
MOST_THREADS = 4096


def usable_cores() -> int:
    """Return the number of cores that this process may use."""
    wanted = os.environ.get("PYTHON_CPU_COUNT", "")
    if wanted.isdecimal() and int(wanted):
        return min(int(wanted), MOST_THREADS)
    if hasattr(os, "process_cpu_count"):  # It also knows of -X cpu_count.
        return min(int(os.process_cpu_count() or 1), quota())
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), quota())
    return os.cpu_count() or 1


def useful_threads(threads: int) -> int:
    """Limit a number of threads, in which 0 stands for one on each core.

    Far more threads than cores would only delay stopping.
    """
    return min(threads, max(4 * (os.cpu_count() or 1), 16)) or usable_cores()


def checked_threads(threads: int | None) -> int:
    """Check the `threads` option, and return it with 0 for the default."""
    if threads is not None and index(threads) < 1:
        raise ValueError(f"threads must be None or at least 1, not {threads!r}")
    return 0 if threads is None else min(index(threads), MOST_THREADS)


@cache
def quota() -> int:
    """Return the cores' worth of time that this process's control groups allow."""
    limits = [MOST_THREADS]
    for line in _read(MEMBERSHIP).splitlines():
        _, controllers, group = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        parts = group.rstrip("/").split("/")
        # Version 1 may list "cpuacct,cpu" what it has mounted as "cpu,cpuacct".
        mounts = {controllers, ",".join(sorted(controllers.split(",")))}
        for mount, depth in product(mounts, range(len(parts))):
            folder = f"{CGROUPS}/{mount}{'/'.join(parts[: depth + 1])}/cpu"
            names = [".cfs_quota_us", ".cfs_period_us"] if controllers else [".max"]
            numbers = " ".join(_read(folder + name) for name in names).split()
            if len(numbers) == 2 and all(map(str.isdecimal, numbers)):
                limits.append(-(-int(numbers[0]) // int(numbers[1])))
    return min(limits)


def _read(path: str) -> str:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read().decode(errors="replace")
    except OSError:
        return ""


def on_threads(
    threads: int | None, work: Callable[[slice], object], stretches: list[slice]
) -> None:
    """Call `work`, which must release the GIL, for each stretch on up to so many threads."""
    if len(stretches) < 2 or (count := useful_threads(checked_threads(threads))) == 1:
        return in_turn(work, stretches)
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(count) as pool:
        for _ in pool.map(work, stretches):  # On an error or Ctrl-C, it cancels the rest.
            pass
    return None

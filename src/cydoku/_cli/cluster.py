"""`--scheduler`: a Dask cluster as an executor."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

from cydoku._outcomes import SudokuError

CONNECT_SECONDS = 5
WORKER_SECONDS = 60


class ClusterError(SudokuError):
    """The cluster cannot be reached, or cannot do the work."""


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many tasks it can run at once."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import resolve_address
    except ImportError:
        raise ClusterError("--scheduler needs Dask: install cydoku with its [dask] extra") from None
    # Dask logs tracebacks for what is reported here in one line.
    for name in "distributed", "tornado", "asyncio":
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        resolve_address(address)  # A client that fails on a malformed one cannot be closed.
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Dask raises many kinds for a bad address.
        raise ClusterError(f"cannot reach the scheduler at {address}: {error}") from None
    try:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise ClusterError(f"the scheduler at {address} has no workers") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except (CancelledError, KilledWorker, ImportError, RuntimeError) as error:
        cause = str(error).partition("\n")[0] or "the connection was lost"
        raise ClusterError(f"the cluster at {address} failed: {cause}") from None
    finally:
        client.close()

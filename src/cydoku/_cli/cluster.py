"""`--scheduler`, which makes a Dask cluster the executor."""

from __future__ import annotations

import logging
from asyncio import CancelledError
from asyncio import TimeoutError as AsyncTimeoutError
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from pkgutil import resolve_name
from typing import Any

from cydoku._core.errors import SudokuError
from cydoku._core.version import __version__
from cydoku._run.clusters import ClusterError

CONNECT_SECONDS = 5
WORKER_SECONDS = 60
CLOSE_SECONDS = 1


def _within(seconds: float, client: Any, call: Callable[[], Any]) -> Any:
    """Make a call of the client's, which alone would wait for ever if the other side is frozen."""
    return client.sync(call, callback_timeout=seconds)


def _require_same_version(client: Any) -> None:
    ask = partial(client.run, resolve_name, "cydoku:__version__", on_error="return")
    try:
        versions = _within(CONNECT_SECONDS, client, ask)
    except AsyncTimeoutError:  # A worker is frozen. The others also check each piece's version.
        return
    for worker, version in versions.items():
        if version != __version__:
            has = f"cydoku {version}" if isinstance(version, str) else "no cydoku"
            raise ClusterError(f"the worker {worker} has {has}, but this is cydoku {__version__}")


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """Give the cluster's executor, and how many tasks it can run at once."""
    try:
        from distributed import Client
        from distributed.comm import resolve_address
    except ImportError:
        raise ClusterError("--scheduler needs Dask: install cydoku with its [dask] extra") from None
    logging.disable()  # Dask logs tracebacks for what is reported here in one line.
    try:
        resolve_address(address)  # A client that fails on a malformed one cannot be closed.
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Dask raises many kinds for a bad address.
        raise ClusterError(f"cannot reach the scheduler at {address}: {error}") from None
    try:
        try:
            _within(WORKER_SECONDS, client, partial(client.wait_for_workers, 1))
        except AsyncTimeoutError:
            raise ClusterError(f"the scheduler at {address} has no workers") from None
        _require_same_version(client)
        threads = _within(WORKER_SECONDS, client, client.nthreads)
        yield client.get_executor(pure=False), sum(threads.values())
    except (Exception, CancelledError) as error:  # The kind depends on when the cluster fails.
        if isinstance(error, (SudokuError, MemoryError)) or getattr(error, "filename", None):
            raise  # our own, or about a file
        cause = str(error).partition("\n")[0] or "the connection was lost"
        raise ClusterError(f"the cluster at {address} failed: {cause}") from None
    finally:
        with suppress(Exception, CancelledError):
            client.close(timeout=CLOSE_SECONDS)

"""`--scheduler`: a Dask cluster as an executor."""

from __future__ import annotations

import logging
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from pkgutil import resolve_name
from threading import Thread
from time import sleep
from typing import Any

from cydoku import __version__
from cydoku._core.errors import SudokuError

CONNECT_SECONDS = 5
WORKER_SECONDS = 60


class ClusterError(SudokuError):
    """The cluster cannot be reached, or cannot do the work."""


class WatchedExecutor(Executor):
    """Dask's executor, whose futures would wait for ever if the scheduler went away."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._futures: list[Future[Any]] = []
        Thread(target=self._watch, daemon=True).start()

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **more: Any) -> Future[Any]:
        future: Future[Any] = self._executor.submit(function, *arguments, **more)
        self._futures = [*(other for other in self._futures if not other.done()), future]
        return future

    def _watch(self) -> None:
        while True:
            sleep(0.5)
            if self._client.status != "running":
                for future in self._futures:
                    with suppress(InvalidStateError):
                        future.set_exception(RuntimeError())


def _require_same_version(client: Any) -> None:
    for worker, version in client.run(
        resolve_name, "cydoku:__version__", on_error="return"
    ).items():
        if version != __version__:
            has = f"cydoku {version}" if isinstance(version, str) else "no cydoku"
            raise ClusterError(f"the worker {worker} has {has}, but this is cydoku {__version__}")


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many tasks it can run at once."""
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
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise ClusterError(f"the scheduler at {address} has no workers") from None
        _require_same_version(client)
        yield WatchedExecutor(client), sum(client.nthreads().values())
    except (Exception, CancelledError) as error:  # The kind depends on when the cluster fails.
        if isinstance(error, (SudokuError, MemoryError)) or getattr(error, "filename", None):
            raise  # our own, or about a file
        cause = str(error).partition("\n")[0] or "the connection was lost"
        raise ClusterError(f"the cluster at {address} failed: {cause}") from None
    finally:
        with suppress(Exception, CancelledError):
            client.close()

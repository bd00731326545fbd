"""An executor that may be a Dask cluster's, whose workers can die at any moment."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

from cydoku._core.batches import Executor
from cydoku._core.errors import SudokuError

if TYPE_CHECKING:
    from concurrent.futures import Future

ABSENCE_SECONDS = 30.0  # for a worker to be restarted or replaced
SILENCE_SECONDS = 300.0  # for a busy scheduler; Dask grants a worker as much
ANSWER_SECONDS = 0.2  # A check waits no longer, or it would hold up a time limit.
DIAGNOSIS_SECONDS = 5.0  # A check that looks for the cause of an error may wait so long.


class ClusterError(SudokuError):
    """The cluster cannot be reached, or cannot do the work."""


class Workers:
    """The workers of any executor, whose futures end by themselves if one of them dies."""

    def __init__(self, executor: Executor) -> None:
        self._executor: Any = executor

    def submit(self, function: Callable[..., Any], *arguments: object) -> Future[Any]:
        future: Future[Any] = self._executor.submit(function, *arguments)
        return future

    def check(self, is_work_lost: bool = False) -> None:
        """Raise ClusterError if the workers can do no more work. This returns soon."""


class DaskWorkers(Workers):
    """The workers of a Dask cluster.

    Left alone, Dask would wait for ever for a worker that never comes, or a scheduler that is
    frozen.
    """

    def __init__(self, executor: Executor) -> None:
        super().__init__(executor)
        self._client = self._executor._client
        self._name = f"the cluster at {self._client.scheduler.address}"
        self._worker_query: Future[dict[str, int]] | None = (
            None  # of the workers, while it is under way
        )
        self._asked_at = 0.0
        self._had_workers = False  # A cluster may start its first only for the work.
        self._empty_since: float | None = None
        self.check()

    def submit(self, function: Callable[..., Any], *arguments: object) -> Future[Any]:
        """Submit a task through the client, and not through the executor's own futures.

        Those take a result for an error if its worker dies as it arrives, and never end if it
        cannot be fetched.
        """
        task = self._client.submit(function, *arguments, **self._executor._kwargs)
        future = self._future_of(task)
        future.add_done_callback(lambda _: task.release())  # also if it is cancelled
        return future

    def check(self, is_work_lost: bool = False) -> None:
        from concurrent.futures import wait

        if self._client.status != "running":
            raise ClusterError(f"{self._name} failed: the connection was lost")
        if self._worker_query is None:
            self._worker_query = self._future_of(self._client.scheduler.ncores())
            self._asked_at = monotonic()
        if wait([self._worker_query], DIAGNOSIS_SECONDS if is_work_lost else ANSWER_SECONDS).done:
            query, self._worker_query = self._worker_query, None
            self._note_workers(len(query.result()), is_work_lost)
        elif monotonic() - self._asked_at >= SILENCE_SECONDS:
            raise ClusterError(f"{self._name} failed: its scheduler does not answer")

    def _note_workers(self, count: int, is_work_lost: bool) -> None:
        """Raise ClusterError if the cluster has been without workers for too long."""
        if count:
            self._had_workers, self._empty_since = True, None
        elif self._had_workers:
            self._empty_since = self._empty_since or monotonic()
            if is_work_lost or monotonic() - self._empty_since >= ABSENCE_SECONDS:
                raise ClusterError(f"{self._name} failed: its last worker has left")

    def _future_of(self, awaited: Awaitable[Any]) -> Future[Any]:
        from asyncio import run_coroutine_threadsafe

        async def outcome() -> Any:
            return await awaited

        return run_coroutine_threadsafe(outcome(), self._client.loop.asyncio_loop)


def workers_of(executor: Executor) -> Workers:
    is_dask = type(executor).__module__.startswith("distributed.")
    return DaskWorkers(executor) if is_dask else Workers(executor)

"""Notices that a Dask cluster can do no more work; its futures would wait for ever."""

from __future__ import annotations

from time import monotonic
from typing import Any

from cydoku._core.errors import SudokuError

ABSENCE_SECONDS = 30.0  # for a worker to be restarted or replaced


class ClusterError(SudokuError):
    """The cluster cannot be reached, or cannot do the work."""


class ClusterWatch:
    """It does nothing for other executors, whose futures fail by themselves."""

    def __init__(self, executor: object) -> None:
        is_dask = type(executor).__module__.startswith("distributed.")
        self._client: Any = getattr(executor, "_client", None) if is_dask else None
        self._had_workers = False  # A cluster may start its first only for the work.
        self._deserted_since: float | None = None
        if self._client:
            self._name = f"the cluster at {self._client.scheduler.address}"
            self.check()

    def check(self, is_work_lost: bool = False) -> None:
        if not self._client:
            return
        if self._client.status != "running":
            raise ClusterError(f"{self._name} failed: the connection was lost")
        if self._client.nthreads():
            self._had_workers, self._deserted_since = True, None
        elif self._had_workers:
            self._deserted_since = self._deserted_since or monotonic()
            if is_work_lost or monotonic() - self._deserted_since >= ABSENCE_SECONDS:
                raise ClusterError(f"{self._name} failed: its last worker has left")

"""Runs a job in pieces, here or on a `concurrent.futures.Executor`."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator
from time import monotonic, time
from typing import TYPE_CHECKING

from cydoku._core.batches import Executor
from cydoku._core.errors import SudokuError
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._core.version import __version__
from cydoku._run.clusters import Workers, workers_of
from cydoku._run.cores import checked_threads, usable_cores, useful_threads
from cydoku._run.job import Task

if TYPE_CHECKING:
    from concurrent.futures import Future

# A piece's results, and the seconds that they took.
Timed = tuple[Results, float]

# Long enough to hide the cost of a piece, short enough for progress to show and to cancel soon.
PIECE_SECONDS = 0.25
LARGEST_REMOTE_PIECE = 1 << 16
# How long after the deadline a worker may take to send what it has, or a reader to reach the end.
GRACE_SECONDS = 0.5
CLOCK_SLACK = 0.1
POLL_SECONDS = 0.2


def run_piece(task: Task, puzzles: Puzzles, threads: int | None, timeout: float | None) -> Timed:
    """Run a fresh job on some puzzles, and return its results with the time that it took."""
    started = monotonic()
    return task().run(puzzles, threads, timeout), monotonic() - started


def run_remotely(
    version: str, work: bytes, timeout: float | None, ends_at: float, token: bytes
) -> Timed:
    """Run a piece on a worker. The signature never changes, so any release can name another.

    ends_at: the deadline by the wall clock, since the piece may have waited in a queue.
    token: makes each call differ, or Dask would let callers share, and cancel, one task.
    """
    import pickle

    if version != __version__:
        from socket import gethostname

        raise SudokuError(
            f"the worker on {gethostname()} has cydoku {__version__}, but the caller has {version}"
        )
    if timeout is not None:
        timeout = max(min(timeout, ends_at - time()), 0)
    task, puzzles = pickle.loads(work)
    return run_piece(task, puzzles, 1, timeout)


class Dispatcher:
    """Starts the pieces of one run, and learns how large they should be."""

    def __init__(
        self, task: Task, threads: int | None, timeout: float | None, executor: Executor | None
    ) -> None:
        (job := task()).run(Puzzles(), threads, timeout)  # Bad options fail here.
        self.task, self.piece_multiple = task, job.piece_multiple
        self.threads = threads
        self.workers = None if executor is None else workers_of(executor)
        self.deadline = None if timeout is None else monotonic() + timeout
        self.clocks_agree = True
        self.piece_size = 64
        # How many pieces may be started and not yet collected.
        self.window = 2 * (checked_threads(threads) or max(usable_cores(), 8)) if executor else 1
        self.futures: set[Future[Timed]] = set()

    def time_left(self) -> float | None:
        return None if self.deadline is None else max(self.deadline - monotonic(), 0.0)

    def is_overdue(self) -> bool:
        return self.deadline is not None and monotonic() > self.deadline + GRACE_SECONDS

    def postpone(self, seconds: float) -> None:
        if self.deadline is not None:
            self.deadline += seconds

    def start_pieces(self, puzzles: Puzzles) -> Iterator[tuple[Puzzles, Callable[[], Results]]]:
        """Start each piece as it is asked for, and yield it with a call that awaits its results."""
        start = 0
        while start < puzzles.size:
            size = self.piece_size + -self.piece_size % self.piece_multiple
            piece = puzzles.part(start, start + size)
            yield piece, self._start(piece)
            start += piece.size

    def _start(self, puzzles: Puzzles) -> Callable[[], Results]:
        """Run a piece here or submit it, and return a call that gives its results."""
        timeout = self.time_left()
        if (workers := self.workers) is None or timeout == 0:
            results = self._learn(*run_piece(self.task, puzzles, self.threads, timeout))
            return lambda: results
        import pickle

        work = pickle.dumps((self.task, puzzles))
        ends_at = time() + timeout if timeout and self.clocks_agree else float("inf")
        future = workers.submit(run_remotely, __version__, work, timeout, ends_at, os.urandom(8))
        self.futures.add(future)
        return lambda: self._collect(workers, future, puzzles, ends_at)

    def cancel(self) -> None:
        for future in list(self.futures):
            future.cancel()

    def _collect(
        self, workers: Workers, future: Future[Timed], puzzles: Puzzles, ends_at: float
    ) -> Results:
        """Return a piece's results from its worker, or timed-out ones if that is overdue."""
        if self._await(workers, future):
            results = self._learn(*_result_of(workers, future))
        else:
            future.cancel()
            results = self.task().run(puzzles, 1, 0)
        self.futures.discard(future)
        if (
            Status.TIMED_OUT in results.status
            and ends_at < float("inf")
            and (self.time_left() or 0) > CLOCK_SLACK
        ):
            self.clocks_agree = False  # The worker's is ahead, or the deadline was put off.
            return self._start(puzzles)()
        return results

    def _await(self, workers: Workers, future: Future[Timed]) -> bool:
        """Wait for a future, and say whether it ended before the run was overdue."""
        from concurrent.futures import wait

        while not future.done() and not self.is_overdue():
            if not wait([future], POLL_SECONDS).done:
                workers.check()
        return future.done()

    def _learn(self, results: Results, seconds: float) -> Results:
        """Size the next pieces by the time that this one took, and return its results."""
        count = len(results)
        fitting = int(count * PIECE_SECONDS / max(seconds, 1e-6))
        if self.workers:
            self.piece_size = max(1, min(fitting, 32 * count, LARGEST_REMOTE_PIECE))
        else:  # At least a puzzle for each thread; and a short last piece proves nothing.
            fewest = useful_threads(checked_threads(self.threads))
            self.piece_size = max(fewest, min(fitting, max(32 * count, self.piece_size)))
        return results


def _result_of(workers: Workers, future: Future[Timed]) -> Timed:
    try:
        return future.result()
    except ModuleNotFoundError as error:
        if "cydoku" not in str(error):
            raise
        raise SudokuError(f"a worker has no cydoku {__version__}, or an older one") from error
    except Exception:
        workers.check(is_work_lost=True)  # Dask's own error names only the task.
        raise


def run_in_pieces(
    task: Task,
    puzzles: Puzzles,
    threads: int | None,
    timeout: float | None,
    executor: Executor | None,
    on_done: Callable[[int], object] = int,
) -> Results:
    """Run a task on a whole batch, and tell `on_done` the size of each finished piece."""
    dispatcher = Dispatcher(task, threads, timeout, executor)
    total = task().run(puzzles.part(0, 0))
    in_flight: deque[Callable[[], Results]] = deque()

    def collect() -> None:
        total.extend(results := in_flight.popleft()())
        on_done(len(results))

    try:
        for _, results in dispatcher.start_pieces(puzzles):
            in_flight.append(results)
            if len(in_flight) == dispatcher.window:
                collect()
        while in_flight:
            collect()
    finally:
        dispatcher.cancel()
    return total

"""Overlaps reading, solving and writing, with a bounded amount of work between them.

Solving stays on the main thread, where Ctrl-C arrives. The other two threads are daemons,
since either may be blocked on a pipe that nobody will touch again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from queue import Empty, Full, Queue
from threading import Thread
from types import TracebackType

from cydoku._core.puzzles import Puzzles

POLL_SECONDS = 0.05


class Pipeline:
    """The reading and the writing thread. Leaving its `with` block waits for all writing."""

    def __init__(self, window: int, tick: Callable[[], None]) -> None:
        self._writes: Queue[Callable[[], None] | None] = Queue(window)
        self._tick = tick
        self._failure: BaseException | None = None  # of the writing thread
        self._writer = Thread(target=self._write, daemon=True)

    def __enter__(self) -> Pipeline:
        self._writer.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        self.later(None)
        while self._writer.is_alive():
            self._writer.join(POLL_SECONDS)
        self._check()

    def ahead(self, chunks: Iterator[Puzzles]) -> Iterator[Puzzles | None]:
        """Yield the chunks, read one ahead on another thread; and None while that is slow."""
        ready: Queue[Puzzles | BaseException | None] = Queue(1)

        def read() -> None:
            try:
                for chunk in chunks:
                    ready.put(chunk)
                ready.put(None)
            except BaseException as error:
                ready.put(error)

        (reader := Thread(target=read, daemon=True)).start()
        while True:
            self._check()
            try:
                item = ready.get(timeout=POLL_SECONDS)
            except Empty:
                yield None
                continue
            if item is None:
                return reader.join()
            if isinstance(item, BaseException):
                raise item
            yield item

    def later(self, write: Callable[[], None] | None) -> None:
        """Have the writing thread call this, after all that came before it. None ends it."""
        while True:
            self._check()
            try:
                return self._writes.put(write, timeout=POLL_SECONDS)
            except Full:
                continue

    def _check(self) -> None:
        if self._failure:
            raise self._failure

    def _write(self) -> None:
        try:
            while True:
                try:
                    write = self._writes.get(timeout=4 * POLL_SECONDS)
                except Empty:
                    self._tick()
                    continue
                if write is None:
                    return
                write()
                self._tick()
        except BaseException as error:
            self._failure = error

"""A progress bar on a terminal, for work that lasts."""

from __future__ import annotations

from threading import RLock
from time import monotonic
from typing import TYPE_CHECKING, NoReturn

from cydoku._cli.terminal import is_terminal

if TYPE_CHECKING:
    from tqdm import tqdm

DELAY_SECONDS = 1.0


class Progress:
    """A bar on standard error, which appears only after a second and only on a terminal."""

    def __init__(self) -> None:
        self.total: int | None = None  # an estimate
        self.started = monotonic()
        self._wanted = is_terminal(2)
        self._bar: tqdm[NoReturn] | None = None

    def show(self, done: int) -> None:
        if self._wanted and self._bar is None and monotonic() - self.started >= DELAY_SECONDS:
            try:
                from tqdm import tqdm

                tqdm.set_lock(RLock())  # Its own is a semaphore, which an abrupt exit would leak.
                bar = tqdm(
                    total=self.total, unit=" puzzles", unit_scale=True, smoothing=0, leave=False
                )
                bar.start_t -= monotonic() - self.started
                self._bar = bar
            except Exception:  # tqdm is missing, or its TQDM_ variables disable or upset it.
                self._wanted = False
        if self._wanted and self._bar is not None:
            self._bar.total, self._bar.n = self.total, done
            self._bar.refresh()

    def clear(self) -> None:
        """Make room for other output, until the next `show`."""
        if self._bar is not None:
            self._bar.clear()

    def hide(self) -> None:
        self._wanted = False
        if self._bar is not None:
            self._bar.close()

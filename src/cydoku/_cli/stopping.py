"""How the process ends: by a signal, or with threads that are still at work."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
_clean_ups: list[Callable[[], None]] = []


def heed_signals() -> None:
    """The handler itself cleans up and dies. It raises nothing, since a library that it
    interrupts may swallow an exception, or call it damage."""
    _handle_with(_die)


def on_exit(clean_up: Callable[[], None]) -> None:
    """They are called last first, perhaps after their work has been done."""
    _clean_ups.append(clean_up)


@contextmanager
def signals_held() -> Iterator[None]:
    arrived: list[int] = []
    _handle_with(lambda number, frame: arrived.append(number))
    try:
        yield
    finally:
        heed_signals()
        if arrived:
            _die(arrived[0], None)


def _handle_with(handler: Callable[[int, object], None]) -> None:
    for ending in _ENDINGS:
        if signal.getsignal(ending) != signal.SIG_IGN:  # as under nohup
            signal.signal(ending, handler)


def _clean_up() -> None:
    for clean_up in reversed(_clean_ups):
        with suppress(Exception):
            clean_up()


def _die(number: int, frame: object) -> None:
    """Of the signal itself: only that stops a shell's loop."""
    _clean_up()
    if sys.platform != "win32":
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    os._exit(128 + number)  # Windows has no such death, and a container's first process is immune.


def leave(status: int) -> NoReturn:
    """Python's shutdown would crash a thread that is still reading inside a compiled library."""
    _clean_up()
    os._exit(status)  # All output is unbuffered, or flushed.

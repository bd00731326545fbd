"""How the process ends: by a signal, or with threads that are still at work."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
_clean_ups: list[Callable[[], None]] = []


def handle_signals() -> None:
    """Make each ending signal clean up and kill the process.

    The handler raises nothing, since a library that it interrupts may swallow an exception, or
    report it as damage.
    """
    _handle_with(_die)


def on_exit(clean_up: Callable[[], None]) -> None:
    """Have a function called at the end, before those given earlier.

    Its work may be done by then.
    """
    _clean_ups.append(clean_up)


@contextmanager
def signals_held() -> Iterator[None]:
    """Put off any ending signal until the end of a `with` block."""
    arrived: list[int] = []
    _handle_with(lambda number, frame: arrived.append(number))
    try:
        yield
    finally:
        handle_signals()
        if arrived:
            _die(arrived[0], None)


def _handle_with(handler: Callable[[int, object], None]) -> None:
    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, handler)


def _clean_up() -> None:
    for clean_up in reversed(_clean_ups):
        with suppress(Exception):
            clean_up()


def _die(number: int, frame: object) -> None:
    """Clean up, and die of the signal itself, since only that stops a shell's loop."""
    _clean_up()
    if sys.platform != "win32":
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    os._exit(128 + number)  # Windows has no such death, and a container's first process is immune.


def leave(status: int) -> NoReturn:
    """Clean up and exit at once.

    Python's shutdown would crash a thread inside a compiled library.
    """
    _clean_up()
    os._exit(status)  # All output is unbuffered, or flushed.

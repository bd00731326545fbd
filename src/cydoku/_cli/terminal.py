"""Which descriptors lead to a terminal, and what it can show."""

from __future__ import annotations

import os
import sys

from cydoku._core.errors import printable

_ESCAPE_CODES = 4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING


def is_terminal(descriptor: int) -> bool:
    """Say whether a descriptor leads to a terminal. On Windows, `isatty` is also true of NUL."""
    return os.isatty(descriptor) and _is_console(descriptor)


def width() -> int:
    """Return the columns of standard output. To find them itself, argparse loads four modules."""
    return (os.get_terminal_size().columns if is_terminal(1) else 0) or 80


def takes_colour(descriptor: int) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return is_terminal(descriptor) and _is_console(descriptor, _ESCAPE_CODES)


def _is_console(descriptor: int, more_mode: int = 0) -> bool:
    """Say whether a descriptor is a Windows console that takes a mode. Elsewhere, return True."""
    if sys.platform == "win32":
        import msvcrt
        from ctypes import byref, windll, wintypes

        handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), wintypes.DWORD()
        if not windll.kernel32.GetConsoleMode(handle, byref(mode)):
            return False
        return not more_mode or bool(windll.kernel32.SetConsoleMode(handle, mode.value | more_mode))
    return True


def harmless(text: bytes | bytearray) -> bytes:
    """Escape control characters but tabs and line ends, so that they give a terminal no orders."""
    lines = bytes(text).decode("utf-8", "backslashreplace").replace("\r\n", "\n").split("\n")
    return "\n".join(["\t".join(map(printable, line.split("\t"))) for line in lines]).encode()

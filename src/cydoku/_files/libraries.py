"""What the readers of binary files share: optional libraries, and their errors."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from cydoku._core.errors import ReadingFault, SudokuError

OLDEST_PYARROW = "19.0.1"  # Earlier ones make valid puzzles look damaged.


def _in_numbers(version: str) -> list[int]:
    return [*map(int, re.findall(r"\d+", version))]


def require(module: str, what: str) -> Any:
    """Import an optional library, or raise ReadingFault with the way to install it."""
    library = module.partition(".")[0]
    try:
        found, version = import_module(module), import_module(library).__version__
    except ImportError:
        raise ReadingFault(f"{what} needs {library}: install cydoku[files]") from None
    if library == "pyarrow" and _in_numbers(version) < _in_numbers(OLDEST_PYARROW):
        needed = f"pyarrow {OLDEST_PYARROW} or later, not {version}"
        raise ReadingFault(f"{what} needs {needed}: install cydoku[files]")
    return found


def joined_files(kind: str) -> ReadingFault:
    """Return the error for joined files, of which a library would silently read only one."""
    return ReadingFault(f"other data is joined to the {kind} file; give the files one by one")


@contextmanager
def reporting_damage(kind: str) -> Iterator[None]:
    """Turn whatever a library raises for a damaged file into a ReadingFault."""
    try:
        yield
    except SudokuError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0][:200] or type(error).__name__
        raise ReadingFault(f"the {kind} file is damaged, or cut off ({cause})") from None

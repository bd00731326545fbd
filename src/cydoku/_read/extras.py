"""What the readers of binary files share: optional libraries, and their errors."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from cydoku._core.errors import ReadingFault, SudokuError


def require(module: str, what: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        library = module.partition(".")[0]
        raise ReadingFault(f"{what} needs {library}: install cydoku[files]") from None


@contextmanager
def reporting_damage(kind: str) -> Iterator[None]:
    """For a damaged file, the libraries raise errors of a dozen kinds."""
    try:
        yield
    except SudokuError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0][:200] or type(error).__name__
        raise ReadingFault(f"the {kind} file is damaged, or cut off ({cause})") from None

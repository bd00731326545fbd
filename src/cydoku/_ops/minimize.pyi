from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._ops._thinning import ThinningJob
from cydoku._types import Box, PuzzleT, Symbols

class Minimize(ThinningJob): ...

def minimize(
    puzzle: PuzzleT,
    *,
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT: ...
def minimize_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

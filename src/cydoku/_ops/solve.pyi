from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from typing_extensions import disjoint_base

from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job
from cydoku._types import Box, Engine, Mode, PuzzleT, Symbols

@disjoint_base
class Solve(Job):
    def __init__(self, mode: str, engine: str) -> None: ...

def solve(
    puzzle: PuzzleT,
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT: ...
def solve_many(
    puzzles: Iterable[Any],
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from typing_extensions import disjoint_base

from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._ops.solve import Solve
from cydoku._types import Box, Engine, Puzzle, Symbols

@disjoint_base
class Count(Solve):
    def __init__(self, limit: int | None, engine: str) -> None: ...

def count(
    puzzle: Puzzle,
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> int: ...
def count_many(
    puzzles: Iterable[Any],
    limit: int | None,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

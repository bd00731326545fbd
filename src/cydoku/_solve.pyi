from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from cydoku._outcomes import Batch
from cydoku._types import Engine, Mode, PuzzleT

def solve(
    puzzle: PuzzleT,
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
) -> PuzzleT: ...
def solve_many(
    puzzles: Iterable[Any],
    *,
    mode: Mode = "smallest",
    engine: Engine = "auto",
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch: ...

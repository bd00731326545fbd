from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from typing_extensions import disjoint_base

from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job
from cydoku._types import Box, PuzzleT, Symbols

@disjoint_base
class Shuffle(Job):
    def __init__(self, seed: int) -> None: ...

class ShuffleAnswers(Shuffle): ...

def shuffle(
    puzzle: PuzzleT,
    *,
    seed: int | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> PuzzleT: ...
def shuffle_many(
    puzzles: Iterable[Any],
    *,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

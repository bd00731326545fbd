from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from cydoku._core.kinds import Word
from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job
from cydoku._types import Puzzle

LEVELS: tuple[str, ...]
LEVEL: Word

class Rate(Job): ...

def rate(puzzle: Puzzle) -> str: ...
def rate_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

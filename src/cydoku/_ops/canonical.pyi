from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from cydoku._core.kinds import Grid
from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job
from cydoku._types import PuzzleT

FORM: Grid

class Canonical(Job): ...

def canonical(puzzle: PuzzleT) -> PuzzleT: ...
def canonical_many(
    puzzles: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

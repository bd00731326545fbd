from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from cydoku._core.kinds import Word
from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job
from cydoku._types import Box, Puzzle, Symbols

VERDICT: Word

class Check(Job): ...

def check(
    puzzle: Puzzle, answer: object, *, box: Box | None = None, symbols: Symbols | None = None
) -> bool: ...
def check_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    box: Box | None = None,
    symbols: Symbols | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

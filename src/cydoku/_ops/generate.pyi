from concurrent.futures import Executor

from typing_extensions import disjoint_base

from cydoku._core.status import Batch
from cydoku._ops._command import BaseCommand
from cydoku._ops._thinning import ThinningJob
from cydoku._types import Box, Level, Symmetry

@disjoint_base
class Generate(ThinningJob):
    def __init__(
        self,
        seed: int,
        symmetry: str,
        clues: object,
        level: str | None,
        difficulty: object = None,
        technique: str | None = None,
        side: int = 9,
    ) -> None: ...

def generate(
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    level: Level | None = None,
    difficulty: float | tuple[float, float] | None = None,
    technique: str | None = None,
    size: int | None = None,
    box: Box | None = None,
    timeout: float | None = None,
) -> str: ...
def generate_many(
    n: int,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    level: Level | None = None,
    difficulty: float | tuple[float, float] | None = None,
    technique: str | None = None,
    size: int | None = None,
    box: Box | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Batch: ...

class Command(BaseCommand): ...

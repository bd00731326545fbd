from typing import Any

from typing_extensions import disjoint_base

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._run.job import Job

@disjoint_base
class Solve(Job):
    def __init__(self, mode: str, engine: str) -> None: ...

@disjoint_base
class Count(Solve):
    def __init__(self, limit: int | None, engine: str) -> None: ...

@disjoint_base
class Shuffle(Job):
    def __init__(self, seed: int, takes_clashes: bool = False) -> None: ...

@disjoint_base
class Reasoning(Job):
    def __init__(self, wants_steps: bool = False, stops_at_placement: bool = False) -> None: ...

@disjoint_base
class ThinningJob(Job): ...

@disjoint_base
class Generate(ThinningJob):
    def __init__(self, seed: int, wishes: Any) -> None: ...

class Minimize(ThinningJob): ...
class Check(Job): ...
class Canonical(Job): ...
class Rate(Job): ...

@disjoint_base
class Walk:
    def __new__(cls, puzzles: Puzzles) -> Walk: ...
    def take(
        self, most: int, timeout: float | None, status: int = ..., needs_all: bool = True
    ) -> tuple[Results, bool]: ...

def repeated(puzzle: Puzzles, count: int, starts_list: bool) -> Puzzles: ...

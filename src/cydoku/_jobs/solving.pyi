from typing_extensions import disjoint_base

from cydoku._jobs.job import Grids, Job

@disjoint_base
class Solve(Job):
    def __init__(self, mode: str, engine: str) -> None: ...

class Count(Solve):
    def __init__(self, limit: int | None, engine: str) -> None: ...

@disjoint_base
class Walk:
    def __new__(cls, grids: Grids) -> Walk: ...
    def take(self, most: int, timeout: float | None = None) -> tuple[bytearray, bool]: ...

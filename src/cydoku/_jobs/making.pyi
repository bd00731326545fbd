from typing_extensions import disjoint_base

from cydoku._jobs.job import Job

@disjoint_base
class ThinningJob(Job): ...

class Minimize(ThinningJob): ...

@disjoint_base
class Generate(ThinningJob):
    def __init__(self, seed: int, symmetry: str, clues: int | None, level: str | None) -> None: ...

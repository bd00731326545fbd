from typing_extensions import disjoint_base

from cydoku._ops._thinning import ThinningJob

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

from typing_extensions import disjoint_base

from cydoku._ops._command import BaseCommand
from cydoku._ops.solve import Solve

@disjoint_base
class Count(Solve):
    def __init__(self, limit: int | None, engine: str) -> None: ...

class Command(BaseCommand): ...

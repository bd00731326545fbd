from typing_extensions import disjoint_base

from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job

@disjoint_base
class Solve(Job):
    def __init__(self, mode: str, engine: str) -> None: ...

class Command(BaseCommand): ...

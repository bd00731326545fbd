from typing_extensions import disjoint_base

from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job

@disjoint_base
class Shuffle(Job):
    def __init__(self, seed: int) -> None: ...

class ShuffleAnswers(Shuffle): ...
class Command(BaseCommand): ...

from cydoku._core.kinds import Word
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job

LEVELS: tuple[str, ...]
LEVEL: Word

class Rate(Job): ...
class Command(BaseCommand): ...

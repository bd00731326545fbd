from cydoku._core.kinds import Word
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job

VERDICT: Word

class Check(Job): ...
class Command(BaseCommand): ...

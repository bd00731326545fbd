from cydoku._core.kinds import Grid
from cydoku._ops._command import BaseCommand
from cydoku._run.job import Job

FORM: Grid

class Canonical(Job): ...
class Command(BaseCommand): ...

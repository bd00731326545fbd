from typing_extensions import disjoint_base

from cydoku._run.job import Job

SYMMETRIES: tuple[str, ...]

@disjoint_base
class ThinningJob(Job): ...

from concurrent.futures import Executor
from typing import Any

from cydoku._core.kinds import Kind
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Batch
from cydoku._io.form import Form
from cydoku._run.dispatch import Task

def failure(status: int, puzzles: Puzzles, kind: Kind | None = None) -> Exception: ...
def read_sound(puzzle: object, line: int = 1, form: Form = ...) -> Puzzles: ...
def call_one(
    task: Task,
    puzzle: object,
    timeout: float | None = None,
    answer: object = ...,
    threads: int | None = 1,
    form: Form = ...,
) -> Any: ...
def call_many(
    task: Task,
    batch: Any,
    timeout: float | None,
    threads: int | None,
    executor: Executor | None,
    answers: Any = ...,
    form: Form = ...,
) -> Batch: ...
def run_task(
    task: Task,
    puzzles: Puzzles,
    timeout: float | None,
    threads: int | None,
    executor: Executor | None,
) -> Results: ...

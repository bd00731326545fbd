from typing import final

from cydoku._core.puzzles import Puzzles

LABELS: dict[str, int]

@final
class Collector:
    puzzles: Puzzles
    line: int
    given: int
    skipped: int
    first_skipped: int
    announced: int | None
    saw_answer: bool
    def __init__(self, name: str = "", with_answers: bool = False) -> None: ...
    def take(self, is_last: bool = True) -> Puzzles: ...
    def skip(self, line: int) -> None: ...
    def add(
        self, text: str, line: int, answer: str | None = None, shape: int = ..., label: int = ...
    ) -> None: ...

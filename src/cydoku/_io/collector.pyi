from typing import final

from cydoku._core.puzzles import Puzzles
from cydoku._io.form import Form
from cydoku._io.request import Request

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
    request: Request
    kept: dict[int, bytes]
    delimiter: str
    header: bytes | None
    def __init__(self, request: Request = ...) -> None: ...
    form: Form
    def use_form(self, form: Form) -> None: ...
    def keep(self, row: bytes) -> int: ...
    def add_sized(
        self,
        grid: tuple[bytes, str, int] | str,
        line: int,
        answer: object = None,
        shape: int = ...,
        label: int = ...,
        apart: bool = False,
    ) -> None: ...
    def take(self, is_last: bool = True) -> Puzzles: ...
    def skip(self, line: int) -> None: ...
    def add(
        self, text: str, line: int, answer: str | None = None, shape: int = ..., label: int = ...
    ) -> None: ...

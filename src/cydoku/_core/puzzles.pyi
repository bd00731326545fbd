from collections.abc import Sequence
from typing import final

from typing_extensions import Buffer

from cydoku._core.geometry import Geometry

def view(
    cells: Buffer,
    forbidden: Buffer | None = None,
    answers: Puzzles | None = None,
    first: int = 0,
    geometry: Geometry = ...,
) -> Puzzles: ...

@final
class Puzzles:
    name: str
    geometry: Geometry
    size: int
    first: int
    answers: Puzzles | None
    def __new__(cls, name: str = "", geometry: Geometry = ...) -> Puzzles: ...
    def __bytes__(self) -> bytes: ...
    def add_damaged(self, problem: str, line: int = 1) -> None: ...
    def part(self, start: int, stop: int) -> Puzzles: ...
    def take(self, indexes: Sequence[int]) -> Puzzles: ...
    def problem(self, index: int) -> str | None: ...
    def why_invalid(self, index: int) -> str: ...
    def place(self, index: int) -> str: ...

from collections.abc import Sequence
from typing import final

from cydoku._core.kinds import Kind
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results

@final
class Writer:
    def __init__(
        self, templates: Sequence[str], pictures: Sequence[str], kind: Kind, marks_limit: bool
    ) -> None: ...
    def write(self, puzzles: Puzzles, results: Results) -> bytearray: ...

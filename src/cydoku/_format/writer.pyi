from collections.abc import Callable, Iterable, Sequence
from typing import Any, final

from cydoku._core.geometry import Geometry
from cydoku._core.kinds import Kind
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results

CELL: int
VALUE: int
PUZZLE: int
LINE: int
STATUS: int
GAP: int
GAP_IF_APART: int
RECORD_START: int
RECORD_END: int

@final
class Writer:
    def __init__(
        self,
        templates: Sequence[str],
        kind: Kind,
        arrangement: int,
        marks_limit: bool,
        frames_for: Callable[[Geometry, Any], list[bytes]] | None,
        format_values: Callable[[Results], Iterable[str]] | None,
        wrap: Callable[[Geometry, Any], tuple[str, str]],
    ) -> None: ...
    def write(self, puzzles: Puzzles, results: Results) -> memoryview: ...

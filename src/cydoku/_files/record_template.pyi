from collections.abc import Collection, Sequence
from typing import final

from cydoku._core.puzzles import Puzzles
from cydoku._files.cursor import Cursor
from cydoku._parse.grids import ParsedGrid

FIRST_CELL: int
SECOND_CELL: int
FIRST_GAP: int
ENDS_GAP: int
PARTS_RUNS: int
IN_RUN: int
ESCAPES: int
LOOKAHEAD: int

@final
class Keywords:
    def __new__(cls, words: Collection[str]) -> Keywords: ...
    def occur_in(self, text: bytes) -> bool: ...

@final
class RecordTemplate:
    def __new__(
        cls,
        pattern: bytes,
        gaps: Sequence[tuple[bytes, int, bool]],
        keywords: Keywords,
        grids: Sequence[ParsedGrid],
        line: int,
        lines: int,
        confirmations: int,
    ) -> RecordTemplate: ...
    def copy(self, cursor: Cursor, puzzles: Puzzles, most: int, looks_ahead: bool) -> int: ...

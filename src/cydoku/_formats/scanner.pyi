from typing import final

from cydoku._formats.chunk import Chunk

@final
class Pattern:
    def __init__(
        self,
        blank: str,
        delimiter: str = "\0",
        width: int = 0,
        column: int = 0,
        answer_column: int = -1,
        lead: bytes = b"",
    ) -> None: ...

def scan(
    chunk: Chunk, lines: bytes, position: int, line: int, pattern: Pattern
) -> tuple[int, int]: ...
def unify_line_ends(text: bytes) -> bytes: ...

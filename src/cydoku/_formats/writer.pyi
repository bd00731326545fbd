from collections.abc import Sequence
from typing import final

from cydoku._formats.chunk import Chunk

@final
class Writer:
    def __init__(
        self,
        templates: Sequence[str],
        statuses: Sequence[str],
        width: int,
        words: Sequence[str] = (),
        limit: int | None = None,
        blank: str | None = None,
    ) -> None: ...
    def write(
        self,
        chunk: Chunk,
        start: int,
        values: bytes | bytearray,
        status: bytes | bytearray,
        answered: int,
        wanted: bytes | None = None,
    ) -> bytearray: ...

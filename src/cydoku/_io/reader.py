"""The reader behind every command and `cydoku.read`: a source in, chunks of puzzles out."""

from __future__ import annotations

from importlib import import_module

from cydoku._core.errors import UnreadableInput, printable
from cydoku._io.feed import Feed
from cydoku._io.source import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cydoku._core.puzzles import Puzzles
    from cydoku._io.request import Request
    from cydoku._io.source import Source

# By a file's first four bytes: the module in `binary` that reads it.
_BINARY = {
    b"PK\3\4": "archive",
    b"PK\5\6": "archive",
    b"PAR1": "arrow_files",
    b"ARRO": "arrow_files",
    b"\xff\xff\xff\xff": "arrow_files",
    b"\x93NUM": "npy",
}
_REFUSED = {
    b"\xd0\xcf\x11\xe0": "an old or encrypted spreadsheet; save it as xlsx or CSV",
    b"\x28\xb5\x2f\xfd": "Zstandard data; pipe it through zstdcat",
}


class Reader:
    """Reads one source. An error is raised only after all puzzles before it have been given."""

    def __init__(self, name: str, source: Source, chunk_size: int, request: Request) -> None:
        self.name = printable(name)
        self.source = source
        self.chunk_size = chunk_size
        self.request = request
        self.notes: list[str] = []  # filled in at the end

    def __iter__(self) -> Iterator[Puzzles]:
        try:
            for chunk in self.read(self.source):
                chunk.name = chunk.name or self.name
                yield chunk
        except UnreadableInput as error:
            line = f":{error._line}" if error._line else ""
            raise UnreadableInput(f"{self.name}{line}: {error}") from None
        except OSError as error:
            error.filename = error.filename or self.name
            raise

    def read(self, source: Source) -> Iterator[Puzzles]:
        """Also for a source within this one."""
        head, pieces = source.unpacked()
        if head[:4] in _REFUSED:
            raise UnreadableInput(f"this is a binary file: {_REFUSED[head[:4]]}")
        if head[:4] in _BINARY and (head[:4] != b"ARRO" or head.startswith(b"ARROW1\0")):
            module = import_module(f"cydoku._io.binary.{_BINARY[head[:4]]}")
            chunks: Iterator[Puzzles] = module.read(self, source, pieces)
        else:
            chunks = Feed(self.request, self.chunk_size, self.notes).read(as_text(head, pieces))
        for chunk in chunks:
            source.note_puzzles()
            yield chunk

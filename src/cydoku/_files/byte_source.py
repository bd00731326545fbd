"""A file's bytes, unpacked and as text, in bounded memory."""

from __future__ import annotations

import codecs
import io
import json
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from time import monotonic
from typing import IO, Any

from cydoku._core.errors import ReadingFault
from cydoku._files.cursor import Cursor
from cydoku._files.format_table import Compression
from cydoku._parse.characters import encode

PIECE_SIZE = 1 << 18
PAUSE_SECONDS = 0.005

# Data is absurd if it unpacks to so many times its size, and to more than so many bytes.
ABSURD_RATIO = 200
ABSURD_SIZE = 1 << 28
MOST_BYTES_WITHOUT_PUZZLE = 1 << 26  # the same for a stream, since its last puzzle
DEEPEST = 3  # files within files, such as a workbook in a zip

_copies: set[str] = set()  # the temporary files in use


class Source(io.RawIOBase):
    """An open file, binary or text, whose start can be looked at."""

    def __init__(self, file: IO[Any], depth: int = 0) -> None:
        """Give as `depth` the number of archives and compressions round the file."""
        self.file, self.depth = file, depth
        self.bytes_read = 0
        self.size: int | None = None  # known for a regular file
        self.may_block = False
        self.encoding = "utf-8"
        self._ahead = b""
        self._is_text = False
        self._waited = 0.0
        self._waiting_since: float | None = None
        try:
            status = os.fstat(file.fileno())
        except (AttributeError, OSError):
            return
        self.may_block = not stat.S_ISREG(status.st_mode)
        self.size = None if self.may_block else status.st_size

    def require_room_for(self, levels: int) -> None:
        """Raise ReadingFault if files so many levels within this one would be nested too deep."""
        if self.depth + levels > DEEPEST:
            raise ReadingFault("archives are nested too deep; unpack it")

    def start(self, size: int = 128) -> bytes:
        """Return so many of its first bytes, which stay unread."""
        while len(self._ahead) < size and (piece := self._next_piece()):
            self._ahead += piece
        return self._ahead[:size]

    def piece(self) -> bytes:
        """Return the next bytes, as many as are at hand; or b"" at the end."""
        piece, self._ahead = self._ahead, b""
        return piece or self._next_piece()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        piece = self.piece()
        self._ahead, size = piece[len(buffer) :], min(len(piece), len(buffer))
        buffer[:size] = piece[:size]
        return size

    def _next_piece(self) -> bytes:
        read = getattr(self.file, "read1", self.file.read)
        if self.may_block and isinstance(self.file, io.TextIOBase):
            read = self.file.readline
        self._waiting_since = monotonic() if self.may_block else None
        while (piece := read(PIECE_SIZE)) is None:  # a non-blocking file with nothing to give
            self._has_more(None)
        self._waited, self._waiting_since = self.seconds_waited(), None
        self.bytes_read += len(piece)
        self._is_text |= isinstance(piece, str)
        return encode(piece) if isinstance(piece, str) else bytes(piece)

    def seconds_waited(self) -> float:
        """Return the time spent waiting for a pipe or a terminal. Any thread may ask."""
        waited, since = self._waited, self._waiting_since
        return waited + (monotonic() - since if since else 0)

    def would_wait(self) -> bool:
        """Say whether the next piece has not been written yet."""
        return self.may_block and not self._ahead and not self._has_more(PAUSE_SECONDS)

    def _has_more(self, patience: float | None) -> bool:
        import select

        try:
            if sys.platform == "win32":
                return _pipe_has_more(self.file.fileno(), patience)
            return bool(select.select([self.file], [], [], patience)[0])
        except (OSError, ValueError):  # such as a Windows console, which gives a line at a time
            return False

    def note_puzzles(self) -> None:
        """Note that some puzzles have come out of what has been read."""

    def note_share(self, share: float) -> None:
        """Note how much has been read, for a library that goes to the file by itself."""
        self.bytes_read = max(int(share * (self.size or 0)), 1)

    def as_text(self, encoding: str | None) -> Cursor:
        """Return a cursor on the text, which is in this encoding or else some kind of Unicode."""
        start = self.start(4)
        self.encoding = (not self._is_text and encoding) or json.detect_encoding(start)
        return Cursor(self._recoded(), self.would_wait)

    def _recoded(self) -> Iterator[bytes]:
        """Yield the text as UTF-8.

        `TextIOWrapper` would wait on a pipe for more than is at hand.
        """
        pieces, held = iter(self.piece, b""), b""
        if self.encoding != "utf-8":
            pieces = map(encode, codecs.iterdecode(pieces, self.encoding, "surrogateescape"))
        try:
            for piece in pieces:  # A CR waits for its LF.
                piece, held = held + piece, b"\r" if piece.endswith(b"\r") else b""
                yield piece[: len(piece) - len(held)]
        except UnicodeError:
            cause = f"this is binary data, or text that is not {self.encoding}"
            raise ReadingFault(cause) from None
        yield held

    @contextmanager
    def as_path(self) -> Iterator[str]:
        """Give a path to the content, copied if need be, for a library that must seek in it."""
        name = getattr(self.file, "name", None)
        is_plain = isinstance(self.file, (io.FileIO, io.BufferedReader)) and self.size is not None
        is_whole = is_plain and self.file.tell() == self.bytes_read
        if is_whole and isinstance(name, (str, os.PathLike)):
            yield os.fspath(name)
            return
        from tempfile import mkstemp

        descriptor, path = mkstemp(prefix="cydoku-")
        _copies.add(path)
        try:
            with open(descriptor, "wb") as copy:
                copy.writelines(iter(self.piece, b""))
            yield path
        finally:
            _remove_copy(path)


def remove_copies() -> None:
    """Remove the temporary files, for a process that ends while it is still reading."""
    for path in [*_copies]:
        _remove_copy(path)


def _remove_copy(path: str) -> None:
    _copies.discard(path)
    with suppress(OSError):
        os.unlink(path)


class Unpacked(Source):
    """The content of a compressed source."""

    def __init__(self, packed: Source, compression: Compression) -> None:
        self._packed, self._compression = packed, compression.name
        self._size_since_puzzle = self._packed_at_puzzle = 0
        file = import_module(compression.module).open(io.BufferedReader(packed))
        super().__init__(file, packed.depth + 1)

    def _next_piece(self) -> bytes:
        try:
            piece = super()._next_piece()
        except EOFError:
            raise ReadingFault(f"the {self._compression} data is cut off") from None
        except Exception as error:  # Each module has its own kind.
            if getattr(error, "errno", None) or isinstance(error, ReadingFault):
                raise
            raise ReadingFault(f"the {self._compression} data is damaged ({error})") from None
        # bz2 and lzma take a later member that is damaged for the end, and show it only here.
        reader: Any = getattr(getattr(self.file, "_buffer", None), "raw", None)
        if not piece and self._compression != "gzip" and reader and not reader._decompressor.eof:
            raise ReadingFault(f"the {self._compression} data is damaged after its first part")
        self._size_since_puzzle += len(piece)
        packed_size = self._packed.bytes_read - self._packed_at_puzzle
        refuse_absurd(self._size_since_puzzle, packed_size, MOST_BYTES_WITHOUT_PUZZLE)
        return piece

    def would_wait(self) -> bool:
        return not self._ahead and self._packed.would_wait()

    def note_puzzles(self) -> None:
        self._size_since_puzzle, self._packed_at_puzzle = 0, self._packed.bytes_read


if sys.platform == "win32":

    def _pipe_has_more(descriptor: int, patience: float | None) -> bool:
        """Say whether a pipe has more to read, since Windows can select only on sockets."""
        import msvcrt
        from _winapi import PeekNamedPipe
        from time import perf_counter, sleep

        handle, started = msvcrt.get_osfhandle(descriptor), perf_counter()
        try:
            while not PeekNamedPipe(handle)[0]:
                if (waited := perf_counter() - started) >= (patience or PAUSE_SECONDS):
                    return False
                sleep(0 if waited < 0.001 else waited)  # A busy writer needs only a turn.
        except BrokenPipeError:  # The end is at hand.
            pass
        return True


def refuse_absurd(size: int, packed_size: int, limit: int = ABSURD_SIZE) -> None:
    """Raise ReadingFault for data that unpacks as only a decompression bomb does."""
    if size > max(limit, ABSURD_RATIO * packed_size):
        raise ReadingFault(
            f"it unpacks to an absurd size, {size >> 20:,} MB from {packed_size >> 10:,} KB;"
            " if that is right, unpack it first"
        )

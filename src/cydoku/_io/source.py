"""From a file's bytes to UTF-8, in bounded memory: compression, UTF-16, line ends."""

from __future__ import annotations

import codecs
import io
import os
import stat
import sys
from collections.abc import Iterator
from itertools import chain
from time import monotonic

from cydoku._core.errors import UnreadableInput
from cydoku._io.line_ends import unify_line_ends
from cydoku._io.packed import MAGIC, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any

# Pieces of a stream. An empty one says that no more is at hand for the moment.
Pieces = Iterator[bytes]

LONGEST_RECORD = 1 << 20
PIECE_SIZE = 1 << 18  # well under LONGEST_RECORD, also after conversion to UTF-8
PAUSE_SECONDS = 0.005

# Data is absurd if it unpacks to so many times its size, and to more than so many bytes.
ABSURD_RATIO = 200
ABSURD_SIZE = 1 << 28
LONGEST_DROUGHT = 1 << 26  # the same for a stream, in bytes since its last puzzle


class Source:
    """An open file, binary or text."""

    def __init__(self, file: IO[Any], depth: int = 0) -> None:
        self.file = file
        self.depth = depth  # of archives round it
        self._is_packed = False
        self._drought = self._drought_start = 0
        self.bytes_read = 0
        self.size: int | None = None  # known for a regular file
        self.may_block = False
        self._waited = 0.0
        self._waiting_since: float | None = None
        try:
            status = os.fstat(file.fileno())
        except (AttributeError, OSError):
            return
        self.may_block = not stat.S_ISREG(status.st_mode)
        self.size = None if self.may_block else status.st_size

    def seconds_waited(self) -> float:
        """For a pipe or a terminal to give more, so far. Any thread may ask."""
        waited, since = self._waited, self._waiting_since
        return waited + (monotonic() - since if since else 0)

    def note_puzzles(self) -> None:
        self._drought, self._drought_start = 0, self.bytes_read

    def note_share(self, share: float) -> None:
        """How much has been read, for a reader that goes to the file by itself."""
        self.bytes_read = max(int(share * (self.size or 0)), 1)

    def unpacked(self) -> tuple[bytes, Pieces]:
        """The first bytes of the content, and all of it."""
        head, pieces = _peek(self._timed(self._pieces()) if self.may_block else self._pieces())
        for name, magic in MAGIC.items():
            if head.startswith(magic):
                self._is_packed = True
                return _peek(self._watched(unpack(name, pieces, PIECE_SIZE)))
        return head, pieces

    def seekable(self, pieces: Pieces) -> IO[bytes]:
        """The content as a file of its own, for the caller to close."""
        file: IO[bytes]
        is_plain = isinstance(self.file, (io.FileIO, io.BufferedReader)) and not self._is_packed
        if is_plain and self.size is not None and self.file.tell() == self.bytes_read:
            file = open(self.file.fileno(), "rb", closefd=False)  # noqa: SIM115
            file.seek(0)
            return file
        from tempfile import TemporaryFile

        file = TemporaryFile()  # noqa: SIM115
        try:
            file.writelines(pieces)
        except BaseException:
            file.close()
            raise
        file.seek(0)
        return file

    def _watched(self, pieces: Pieces) -> Pieces:
        for piece in pieces:
            self._drought += len(piece)
            refuse_absurd(self._drought, self.bytes_read - self._drought_start, LONGEST_DROUGHT)
            yield piece

    def _timed(self, pieces: Pieces) -> Pieces:
        self._waiting_since = since = monotonic()
        for piece in pieces:
            self._waiting_since, self._waited = None, self._waited + monotonic() - since
            yield piece
            self._waiting_since = since = monotonic()
        self._waiting_since, self._waited = None, self._waited + monotonic() - since

    def _pieces(self) -> Pieces:
        read: Callable[[int], bytes | str | None] = getattr(self.file, "read1", self.file.read)
        if self.may_block and isinstance(self.file, io.TextIOBase):
            read = self.file.readline
        while (piece := read(PIECE_SIZE)) or piece is None:
            if piece is None:  # a non-blocking file with nothing to give
                self._has_more(None)
                continue
            self.bytes_read += len(piece)
            yield piece.encode(errors="replace") if isinstance(piece, str) else piece
            if self.may_block and not self._has_more(PAUSE_SECONDS):
                yield b""

    def _has_more(self, patience: float | None) -> bool:
        import select

        try:
            if sys.platform == "win32":
                return _pipe_has_more(self.file.fileno(), patience)
            return bool(select.select([self.file], [], [], patience)[0])
        except (OSError, ValueError):  # such as a Windows console, which gives a line at a time
            return False


if sys.platform == "win32":

    def _pipe_has_more(descriptor: int, patience: float | None) -> bool:
        """Windows selects only on sockets."""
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


class RecordTooLong(UnreadableInput):
    def __init__(self, what: str) -> None:
        super().__init__(f"the {what} is over 1 MB long")


def _peek(pieces: Pieces) -> tuple[bytes, Pieces]:
    """The first four bytes or more, and the whole stream again."""
    head = b""
    for piece in pieces:
        head += piece
        if len(head) >= 4:
            break
    return head, chain([head] if head else [], pieces)


def refuse_absurd(size: int, packed_size: int, limit: int = ABSURD_SIZE) -> None:
    if size > max(limit, ABSURD_RATIO * packed_size):
        raise UnreadableInput(
            f"it unpacks to an absurd size, {size >> 20:,} MB from {packed_size >> 10:,} KB;"
            " if that is right, unpack it first"
        )


def as_text(head: bytes, pieces: Pieces) -> Pieces:
    """UTF-8, or a legacy encoding, in which LF or CR LF ends a line."""
    if encoding := _encoding_of(head):
        pieces = _transcode(pieces, encoding)
    elif head.startswith(codecs.BOM_UTF8):
        pieces = chain([next(pieces)[3:]], pieces)
    return _with_line_feeds(pieces)


def _encoding_of(head: bytes) -> str | None:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = head[0:4:2], head[1:4:2]  # Without a mark, go by two ASCII characters.
    if len(head) >= 4 and (all(even), any(odd)) == (True, False):
        return "utf-16-le"
    if len(head) >= 4 and (any(even), all(odd)) == (False, True):
        return "utf-16-be"
    return None


def _transcode(pieces: Pieces, encoding: str) -> Pieces:
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    for piece in pieces:
        text = decoder.decode(piece).encode()
        if text or not piece:
            yield text


def _with_line_feeds(pieces: Pieces) -> Pieces:
    after_return = False
    for piece in pieces:
        if piece:
            text = piece.removeprefix(b"\n") if after_return else piece  # the rest of a CR LF
            after_return = piece.endswith(b"\r")
            if text:
                yield unify_line_ends(text)
        else:
            yield piece


def whole_lines(pieces: Pieces, is_intact: Callable[[], bool]) -> Pieces:
    """Pieces that end with a line. The last needs no line end, unless a fault has cut it."""
    rest = b""
    for piece in pieces:
        first_end, last_end = piece.find(b"\n") + 1, piece.rfind(b"\n") + 1
        if len(rest) + (first_end - 1 if first_end else len(piece)) > LONGEST_RECORD:
            raise RecordTooLong("line")
        if last_end or not piece:
            yield piece and rest + memoryview(piece)[:last_end]
        rest = piece[last_end:] if last_end else rest + piece
    if rest and is_intact():
        yield rest + b"\n"

"""From a file's bytes to UTF-8, in bounded memory: gzip, UTF-16, line ends."""

from __future__ import annotations

import codecs
import io
import os
import stat
from itertools import chain
from time import monotonic

from cydoku._core.errors import UnreadableInput
from cydoku._io.line_ends import unify_line_ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO, Any

    # Pieces of a stream. An empty one says that no more is at hand for the moment.
    Pieces = Iterator[bytes]

LONGEST_RECORD = 1 << 20
PIECE_SIZE = 1 << 18  # well under LONGEST_RECORD, also after conversion to UTF-8
PAUSE_SECONDS = 0.005

_OTHER_KINDS = {
    b"PK\3\4": "a zip archive or a spreadsheet; unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet; save it as CSV",
    b"PAR1": "a Parquet file; load it with pyarrow, pandas or Polars and call solve_many",
    b"BZh9": "bzip2 data; pipe it through bzcat",
    b"\xfd7zX": "xz data; pipe it through xzcat",
    b"\x28\xb5\x2f\xfd": "Zstandard data; pipe it through zstdcat",
}


class Source:
    """An open file, binary or text."""

    def __init__(self, file: IO[Any]) -> None:
        self.file = file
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

    def pieces(self) -> Pieces:
        """UTF-8, or a legacy encoding, in which LF or CR LF ends a line."""
        head, pieces = _peek(self._timed(self._pieces()) if self.may_block else self._pieces())
        if head.startswith(b"\x1f\x8b"):
            head, pieces = _peek(_gunzip(pieces))
        if head[:4] in _OTHER_KINDS:
            raise UnreadableInput(f"this is a binary file: {_OTHER_KINDS[head[:4]]}")
        if encoding := _encoding_of(head):
            pieces = _transcode(pieces, encoding)
        elif head.startswith(codecs.BOM_UTF8):
            pieces = chain([next(pieces)[3:]], pieces)
        yield from _with_line_feeds(pieces)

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
            return bool(select.select([self.file], [], [], patience)[0])
        except (OSError, ValueError):  # Windows selects only on sockets.
            return False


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


def _gunzip(pieces: Pieces) -> Pieces:
    """As zcat does, it reads member after member, and ignores whatever else follows them."""
    import zlib
    from contextlib import suppress

    member, data = zlib.decompressobj(31), b""
    for piece in pieces:
        if not piece:
            yield piece
        data += piece
        is_drained = not piece
        while not is_drained:
            if member.eof:
                if len(data := data.lstrip(b"\0")) < 2:
                    break
                if not data.startswith(b"\x1f\x8b"):
                    return
                member = zlib.decompressobj(31)
            before = member.copy()
            try:
                text = member.decompress(data, PIECE_SIZE)
            except zlib.error as error:
                with suppress(
                    zlib.error
                ):  # The failed call's text is lost, so creep up on the fault.
                    for index in range(len(data)):
                        if text := before.decompress(data[index : index + 1]):
                            yield text
                raise UnreadableInput(f"the gzip data is damaged ({error})") from None
            if text:
                yield text
            data = member.unused_data if member.eof else member.unconsumed_tail
            is_drained = not data and len(text) < PIECE_SIZE
    if not member.eof:
        raise UnreadableInput("the gzip data is cut off")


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

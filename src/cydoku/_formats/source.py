"""From a file's bytes to whole lines of UTF-8, in bounded memory: gzip, UTF-16, line ends."""

from __future__ import annotations

import codecs
import io
import os
import stat
from itertools import chain

from cydoku._formats.parser import LONGEST_LINE
from cydoku._formats.scanner import unify_line_ends
from cydoku._outcomes import UnreadableInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO, Any

    # Pieces of a stream. An empty one says that no more is at hand for the moment.
    Pieces = Iterator[bytes]

PIECE_SIZE = 1 << 18  # well under LONGEST_LINE, also after conversion to UTF-8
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
        try:
            status = os.fstat(file.fileno())
        except (AttributeError, OSError):
            return
        self.may_block = not stat.S_ISREG(status.st_mode)
        self.size = None if self.may_block else status.st_size

    def lines(self) -> Pieces:
        """Pieces that end with a line; empty ones mark pauses. Raises `LineTooLong`."""
        head, pieces = _peek(self._pieces())
        if head.startswith(b"\x1f\x8b"):
            head, pieces = _peek(_gunzip(pieces))
        if head[:4] in _OTHER_KINDS:
            raise UnreadableInput(f"this is a binary file: {_OTHER_KINDS[head[:4]]}")
        if encoding := _wide_encoding(head):
            head, pieces = _peek(_transcode(pieces, encoding))
        # Text has no control characters but tab, line ends, form feed, Ctrl-Z and escape.
        if set(head[:4096]) & (set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b")):
            raise UnreadableInput("this is a binary file, not text")
        yield from _whole_lines(pieces)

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


class LineTooLong(Exception):
    """The line after the last one given is over the limit."""


def _peek(pieces: Pieces) -> tuple[bytes, Pieces]:
    """The first four bytes or more, and the whole stream again."""
    head = b""
    for piece in pieces:
        head += piece
        if len(head) >= 4:
            break
    return head, chain([head] if head else [], pieces)


def _gunzip(pieces: Pieces) -> Pieces:
    import zlib

    member = zlib.decompressobj(31)
    for piece in pieces:
        if not piece:
            yield piece
            continue
        while True:
            if member.eof:  # Another member may follow, or padding.
                if not (piece := piece.lstrip(b"\0")):
                    break
                member = zlib.decompressobj(31)
            try:
                text = member.decompress(piece, PIECE_SIZE)
            except zlib.error as error:
                raise UnreadableInput(f"the gzip data is damaged ({error})") from None
            if text:
                yield text
            piece = member.unused_data if member.eof else member.unconsumed_tail
            if not piece and len(text) < PIECE_SIZE:
                break
    if not member.eof:
        raise UnreadableInput("the gzip data is cut off")


def _wide_encoding(head: bytes) -> str | None:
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


def _whole_lines(pieces: Pieces) -> Pieces:
    rest = b""
    after_return = False
    for piece in pieces:
        if not piece:
            yield piece
            continue
        if after_return and piece.startswith(b"\n"):  # the second half of a CR LF
            piece = piece[1:]
        after_return = piece.endswith(b"\r")
        piece = unify_line_ends(piece)
        first_end, last_end = piece.find(b"\n") + 1, piece.rfind(b"\n") + 1
        if len(rest) + (first_end - 1 if first_end else len(piece)) > LONGEST_LINE:
            raise LineTooLong
        if last_end:
            yield rest + memoryview(piece)[:last_end]
            rest = b""
        rest += piece[last_end:]
    if rest:
        yield rest + b"\n"

"""gzip, bzip2 and xz, in bounded memory."""

from __future__ import annotations

from cydoku._core.errors import UnreadableInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cydoku._io.source import Pieces

MAGIC = {"gzip": b"\x1f\x8b", "bzip2": b"BZh", "xz": b"\xfd7zX"}
XZ_MEMORY = 1 << 27  # twice what `xz -9` needs


def _start(name: str) -> Any:
    if name == "gzip":
        import zlib

        return zlib.decompressobj(31)
    if name == "bzip2":
        import bz2

        return bz2.BZ2Decompressor()
    import lzma

    return lzma.LZMADecompressor(memlimit=XZ_MEMORY)


def unpack(name: str, pieces: Pieces, piece_size: int) -> Pieces:
    """As zcat does, it reads member after member, and ignores whatever else follows them."""
    member, data = _start(name), b""
    for piece in pieces:
        if not piece:
            yield piece
        data += piece
        is_drained = not piece
        while not is_drained:
            if member.eof:
                if len(data := data.lstrip(b"\0")) < len(MAGIC[name]):
                    break
                if not data.startswith(MAGIC[name]):
                    return
                member = _start(name)
            before = member.copy() if name == "gzip" else None
            try:
                text = member.decompress(data, piece_size)
            except Exception as error:  # Each module has its own kind.
                yield from _up_to_fault(before, data)
                raise UnreadableInput(f"the {name} data is damaged ({error})") from None
            if text:
                yield text
            data = member.unused_data if member.eof else getattr(member, "unconsumed_tail", b"")
            is_drained = not data and len(text) < piece_size
    if not member.eof:
        raise UnreadableInput(f"the {name} data is cut off")


def _up_to_fault(member: Any, data: bytes) -> Pieces:
    """A call that fails loses its text, so this goes byte by byte."""
    for index in range(len(data) if member else 0):
        try:
            text = member.decompress(data[index : index + 1])
        except Exception:
            return
        if text:
            yield text

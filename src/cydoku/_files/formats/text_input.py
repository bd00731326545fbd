"""Any file without a signature is text. Its first lines show which layout it has."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cydoku._core.errors import ReadingFault
from cydoku._core.puzzles import Puzzles
from cydoku._files.byte_source import Source
from cydoku._files.cursor import Cursor
from cydoku._files.format_table import FORMATS, load
from cydoku._files.layout import Layout
from cydoku._files.reader import Reader
from cydoku._files.request import ReadRequest
from cydoku._files.text.line_kinds import Line
from cydoku._parse.characters import decode

HEAD_SIZE = 1 << 18  # So much of a text shows its layout.
_CONTROL_BYTE = b"[\0-\b\x0e-\x19\x1c-\x1f]"  # but no tab, line end, Ctrl-Z or escape


def read_text(source: Source, reader: Reader) -> Iterator[Puzzles]:
    """Read a text in whichever layout it has."""
    cursor = source.as_text(reader.request.encoding)
    if source.encoding not in ("utf-8", "utf-8-sig"):
        reader.guesses.options["--encoding"] = source.encoding
    for chunk in reader.read_layout(layout_of(cursor, reader.request)):
        if chunk.rows:
            chunk.rows.table.encoding = source.encoding
        yield chunk


def layout_of(cursor: Cursor, request: ReadRequest) -> Layout:
    """Return the layout that the user has asked for, or else the first that fits the text."""
    head = _head_of(cursor, request)
    if re.search(_CONTROL_BYTE, head[:4096]):
        raise ReadingFault("this is a binary file, not text")
    if request.format != "auto":
        formats = [FORMATS[request.format]]
    elif _starts_with_a_puzzle(head, request):
        formats = []
    else:
        formats = [one for one in FORMATS.values() if one.layout and re.search(one.telltale, head)]
    functions = dict.fromkeys(one.layout for one in [*formats, FORMATS["text"]])
    layouts: Iterator[Layout | None] = (load(one)(cursor, request, head) for one in functions)
    return next(filter(None, layouts))


def _starts_with_a_puzzle(head: bytes, request: ReadRequest) -> bool:
    """Recognise a plain list, which has no header and is no JSON unless the user says so."""
    if request.says_the_layout() or not head:
        return False
    first = decode(head[:1000]).splitlines()[0]
    return first[:1] in ".0123456789" and any(
        grid.cells for grid in Line(first, 1, 0, request.spec).grids
    )


def _head_of(cursor: Cursor, request: ReadRequest) -> bytes:
    """Return the text's first whole lines; from a slow pipe, as few as show the layout and size."""
    cursor.fill(HEAD_SIZE)
    while cursor.left() < HEAD_SIZE and not cursor.is_over and not _shows_enough(cursor, request):
        cursor.more()
        cursor.fill(HEAD_SIZE)
    head = bytes(cursor.peek(0, HEAD_SIZE))
    is_whole = cursor.is_over and len(head) == cursor.left()
    return head if is_whole else head[: max(head.rfind(b"\n"), head.rfind(b"\r")) + 1] or head


def _shows_enough(cursor: Cursor, request: ReadRequest) -> bool:
    """Say whether the lines at hand have a grid that cannot be a row of a larger board."""
    from cydoku._files.field_values import grids_in

    lines = bytes(cursor.data).rpartition(b"\n")[0] + b"\n"
    return lines.count(b"\n") >= 200 or any(
        len(grid.symbols) > 72 or (grid.cells and (grid.arrangement or request.spec.side))
        for grid in grids_in(decode(lines), request.spec)
    )

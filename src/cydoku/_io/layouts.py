"""Decides an input's layout, once, from its start."""

from __future__ import annotations

from itertools import islice

from cydoku._core.errors import Unreadable
from cydoku._core.puzzles import ONE_LINE
from cydoku._io.characters import decode, plain_bytes
from cydoku._io.names import names_answer
from cydoku._io.text import TextReader, kind_of, puzzles_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from cydoku._io.collector import Collector
    from cydoku._io.header import Columns
    from cydoku._io.request import Request

    class Layout(Protocol):
        """Is fed whole lines; or, if it has `takes_pieces`, text that is cut anywhere."""

        def feed(self, text: bytes, /) -> None: ...
        def pause(self) -> None: ...
        def finish(self) -> None: ...


DELIMITERS = {"auto": "\t;,| ", "csv": ";,", "tsv": "\t", "markdown": "|"}
ONE_COLUMN = "\0"  # in place of a delimiter
_GLANCE = 2048  # bytes
_LOOKAHEAD = 20  # lines from the first puzzle on, in case that one is damaged


class _Line:
    def __init__(self, number: int, text: bytes) -> None:
        self.number = number
        self.text = text
        self.plain = plain_bytes(text)
        self.kind = kind_of(self.plain)
        if self.kind != "comment" and (b"[" in self.plain or b"{" in self.plain):
            from cydoku._io.json_document import find_opening

            self.kind = "brackets" if find_opening(self.plain) >= 0 else self.kind


def choose_layout(head: bytes, is_all: bool, collector: Collector) -> Layout | None:
    """The reader for an input that starts so. None if more is to come, and nothing tells yet."""
    request = collector.request
    format = request.format
    if format == "xml" or (format == "auto" and head.lstrip().startswith(b"<")):
        from cydoku._io.markup import XmlReader, is_well_formed

        if format == "xml" or is_well_formed(head):
            return XmlReader(collector)
    if not request.form.is_standard and (request.form.geometry or not _starts_with_9x9(head)):
        from cydoku._io.sizes.layouts import find_geometry, layout_for, read_sample

        geometry = request.form.geometry or find_geometry(head, request)
        if geometry.side != 9:
            # Small boards may yet turn out to be 9x9 puzzles that were cut.
            is_certain = geometry.side > 9 or request.form.geometry
            if not is_all and not (is_certain and read_sample(head, request, geometry).size):
                return None
            collector.use_form(request.form.on(geometry))
            return layout_for(head, collector)
    lines = _lines_of(head)
    prelude: list[_Line] = []
    body: list[_Line] = []  # from the first line that holds cells on
    for line in lines:
        if line.kind in ("row", "puzzle", "brackets"):
            body = [line, *islice(lines, _LOOKAHEAD)]
            break
        prelude.append(line)
    if not is_all and not (body and _may_be_data(body)):
        return None
    if format in DELIMITERS and (table := _find_table(prelude, body, request, collector)):
        return table
    if format in ("json", "jsonl") or (format == "auto" and body and body[0].kind == "brackets"):
        from cydoku._io.json_document import JsonReader
        from cydoku._io.json_lines import JsonLinesReader

        is_by_line = format == "jsonl" or (format == "auto" and _is_json_lines(body))
        return (JsonLinesReader if is_by_line else JsonReader)(collector)
    if body and (column := request.column or request.answer_column):
        from cydoku._io.header import no_such_column
        from cydoku._io.table import split_fields

        headers = [line.text for line in prelude if line.kind == "title"][-1:]
        splits = [split_fields(header, by) for header in headers for by in "\t;,|"]
        raise no_such_column(column, max(splits, key=len, default=[]))
    return TextReader(collector, _first_puzzle(body))


def read_whole(text: bytes, collector: Collector) -> None:
    """For an input that is all at hand."""
    layout = choose_layout(text, True, collector)
    assert layout
    layout.feed(text.removesuffix(b"\n") + b"\n")
    layout.finish()


def _starts_with_9x9(head: bytes) -> bool:
    """A quick look, which spares most inputs the search for their size."""
    found = puzzles_in(decode(head[:_GLANCE]))
    shapes = [shape for symbols, _, shape in found if not isinstance(symbols, Unreadable)]
    is_cut = len(head) > _GLANCE  # Then the last may only seem damaged.
    return ONE_LINE in shapes or (bool(shapes) and len(shapes) >= len(found) - is_cut)


def _lines_of(head: bytes) -> Iterator[_Line]:
    start = number = 0
    while start < len(head):
        end = head.find(b"\n", start) % (len(head) + 1)
        number += 1
        if (line := _Line(number, head[start:end].rstrip(b"\r"))).kind != "gap":
            yield line
        start = end + 1


def _may_be_data(body: list[_Line]) -> bool:
    """A lone line of numbered headings is not."""
    return len(body) > 1 or b"80" not in body[0].plain[-8:] or b"79" not in body[0].plain[-16:]


def _is_json_lines(body: list[_Line]) -> bool:
    first, *others = (line.plain.rstrip() for line in body if line.kind != "comment")
    return (
        first[:1] in (b"{", b"[")
        and bool(others)
        and not first.endswith((b"[", b"{"))
        and (first.endswith((b"}", b"]")) or not any(line.endswith(b",") for line in others[:1]))
        and others[0][:1] == first[:1]
        and not (first.startswith(b"[[") and kind_of(others[0]) == "row")
    )


def _first_puzzle(body: list[_Line]) -> bytes:
    """The first line with a sound puzzle, open if possible; none if the text starts with blocks."""
    if [line.kind for line in body[:3]] == ["row"] * 3:
        return b""
    lines = [line.plain for line in body if line.kind == "puzzle"]
    for line in lines:
        for symbols, _, _ in puzzles_in(decode(line)):
            if not isinstance(symbols, Unreadable) and symbols.strip("123456789"):
                return line
    return lines[0] if lines else b""


def _find_table(
    prelude: list[_Line], body: list[_Line], request: Request, collector: Collector
) -> Layout | None:
    is_wide = body and len(body[0].text) > 2 * 81 and b"10" in body[0].text
    is_demanded = bool(request.column or request.answer_column) or request.format != "auto"
    if not (prelude or is_wide or is_demanded):
        return None
    from cydoku._io.header import found_columns, named_columns
    from cydoku._io.table import TableReader, split_fields

    prelude = (
        prelude if len(prelude) <= 2 * _LOOKAHEAD else prelude[:_LOOKAHEAD] + prelude[-_LOOKAHEAD:]
    )
    lines = [*prelude, *body]
    headers = range(len(prelude) + (bool(body) and body[0].kind != "brackets"))
    # The last line that names a puzzle's column; or else the first that fits the rows under it.
    tries = [(index, named_columns) for index in reversed(headers)]
    tries += [(index, found_columns) for index in headers]
    for index, find_columns in tries:
        header = lines[index]
        for delimiter in DELIMITERS[request.format] + ONE_COLUMN:
            names, first = split_fields(header.text, delimiter), header.number + 1
            under = [line for line in lines[index + 1 :] if line.kind != "comment"]
            if not names or (len(names) == 1) != (delimiter == ONE_COLUMN):
                continue
            if find_columns is found_columns and header.kind == "puzzle" and is_demanded:
                names, first, under = [""] * len(names), header.number, [header, *under]
            elif find_columns is found_columns and not _may_head(
                header, names, delimiter, is_demanded
            ):
                continue
            rows = [split_fields(line.text, delimiter) for line in under]
            if (
                delimiter == " "
                and rows
                and len(rows[0]) == len(names) + 1
                and header.text[:1] == b" "
            ):
                names = ["", *names]  # pandas prints no heading over its index.
            columns = find_columns(names, rows, request)
            if columns and (request.column or _fits(header, columns, delimiter, under, rows)):
                collector.delimiter = delimiter.replace(ONE_COLUMN, ",")
                collector.header = header.text if first > header.number else None
                return TableReader(collector, delimiter, columns, first)
    return None


def _may_head(line: _Line, names: list[str], delimiter: str, is_demanded: bool) -> bool:
    """Headings that say nothing of puzzles are single words, unlike a title's parts; or 0, 1, 2."""
    if line.kind != "title":
        numbers = names[not names[0] :]
        return delimiter != " " and numbers == [str(number) for number in range(len(numbers))]
    return is_demanded or (
        delimiter not in (" ", ONE_COLUMN)
        and (any(map(names_answer, names)) or not any(" " in n or ".." in n for n in names))
    )


def _fits(
    header: _Line, columns: Columns, delimiter: str, under: list[_Line], rows: list[list[str]]
) -> bool:
    """Is it a header, and not a title such as "Puzzle" or "Sudoku, puzzle"?"""
    if columns.span > 1:
        return True
    kinds = [line.kind for line in under]
    first = next((i for i, kind in enumerate(kinds) if kind in ("row", "puzzle", "brackets")), 0)
    if not any(line.text.count(b'"') % 2 for line in under[: first + 1]) and (
        kinds[first : first + 2] == ["row", "row"]
        or (
            delimiter == ONE_COLUMN
            and kinds[first : first + 1] == ["brackets"]
            and under[first].text[:1] != b'"'
        )
    ):
        return False
    if delimiter == ONE_COLUMN:
        titles = [decode(line.plain).strip() for line in under if line.kind == "title"]
        is_prose = any(" " in title for title in titles[:first]) or any(map(names_answer, titles))
        return header.kind == "title" and not is_prose
    if delimiter == " ":
        return header.kind == "title" and any(map(names_answer, columns.names))
    return any(len(row) > 1 for row in rows) or (header.kind == "title" and not columns.puzzle)

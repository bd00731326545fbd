"""CSV, TSV and Markdown: rows under a header."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence

from cydoku._core.errors import ReadingFault, counted
from cydoku._files.cursor import LONGEST_RECORD, Cursor, count_lines
from cydoku._files.damage import Damage
from cydoku._files.field_names import names_description, names_puzzle, names_rules, names_variant
from cydoku._files.fields import fields_of_row, grids_of
from cydoku._files.kept_rows import Table, csv_parser, free_names
from cydoku._files.layout import Entry, TemplatePattern
from cydoku._files.records import Record, RecordLayout
from cydoku._files.request import ReadRequest
from cydoku._files.template_learning import GAPS, gap, has_cells, must_stay
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import decode, encode, plain

_INPUT_FORMATS = {",": "csv", ";": "csv", "\t": "tsv", "|": "markdown"}


def has_grid(names: Sequence[str], row: Sequence[str], spec: BoardSpec) -> bool:
    """Say whether some field of a row holds a well-formed grid."""
    values = fields_of_row(tuple(free_names(names)), row).values()
    return any(grid.cells for value in values for grid in grids_of(value, spec))


def _is_decoration(text: str) -> bool:
    """Recognise a separator line, Markdown's fence, and the "(3 rows)" that psql ends on."""
    is_separator = not text.strip("-=+|:` ") and bool(text.strip("|: "))
    return is_separator or (text.startswith("(") and bool(re.fullmatch(r"\(\d+ rows?\)", text)))


class DelimitedLayout(RecordLayout):
    """The records of a delimited table."""

    is_from_spreadsheet = True
    table: Table

    def __init__(self, cursor: Cursor, request: ReadRequest, table: Table) -> None:
        super().__init__(cursor, request)
        self.table = table
        self.input_format = _INPUT_FORMATS.get(table.delimiter, "")

    def rows(self) -> Iterator[tuple[int, list[str], bytes]]:
        """Yield the line, the fields and the text of each row. What is no row has no fields."""
        cursor = self.cursor
        while raw := bytes(cursor.line_at()):
            line, text = cursor.line, decode(raw)
            try:
                fields = self.table.split(text)
            except csv_parser.Error:
                raw, fields = self._with_open_quote(raw)
            cursor.advance(len(raw), max(count_lines(raw), 1))
            is_blank = not "".join(fields).strip(" \t\x1a") and (len(fields) > 1 or '"' not in text)
            is_comment = text.startswith("#") and self._is_comment(text, fields)
            if is_comment or (is_blank and len(fields) > 1):
                self.skipped.add(line)
            is_row = not (is_blank or is_comment or _is_decoration(text.strip()))
            yield line, fields if is_row else [], raw

    def _is_comment(self, text: str, fields: list[str]) -> bool:
        """Tell "# easy ones" from a row whose id starts with a number sign, as "#17,56..1..."."""
        is_short = len(fields) < len(self.table.names)
        return (is_short or text[1:2].isspace()) and not self._is_whole(fields)

    def _is_whole(self, fields: list[str]) -> bool:
        """Say whether a row has a field for each heading, and a grid."""
        names = self.table.names
        return len(fields) == len(names) > 1 and has_grid(names, fields, self.spec)

    def _with_open_quote(self, first: bytes) -> tuple[bytes, list[str]]:
        """Return the text and fields of a row whose quoted field goes on over several lines.

        A quote that does not close, or that would swallow a whole row, is an ordinary mark, as in
        `1,56..1...,"`.
        """
        raw, plainly = bytearray(first), self.table.split(decode(first), respects_quotes=False)

        def lines() -> Iterator[str]:
            yield decode(first)
            while len(raw) < LONGEST_RECORD and (more := self.cursor.line_at(len(raw))):
                below = self.table.split(decode(more), respects_quotes=False)
                if self._is_whole(plainly) and self._is_whole(below):
                    return
                raw.extend(more)
                yield decode(more)

        try:
            fields = self.table.split_lines(lines())
        except csv_parser.Error:
            return first, plainly
        return bytes(raw), fields

    def records(self) -> Iterator[Record | None]:
        names = tuple(free_names(self.table.names))
        for line, fields, raw in self.rows():
            names = names or tuple(f"column_{number}" for number in range(1, len(fields) + 1))
            if not fields or self._is_new_header(fields, line):
                names = tuple(free_names(name.strip() for name in fields)) or names
                yield None
                continue
            yield self._record_of(names, fields, raw, line)

    def _record_of(
        self, names: tuple[str, ...], fields: list[str], raw: bytes, line: int
    ) -> Record:
        """Return a row as a record, which is damaged if it has too few fields or too many."""
        fault, damage = "", None
        if len(fields) != len(names):
            if self.table.header:
                fault = f"the row has {counted(len(fields), 'field')}, not {len(names)}"
            has_rules = any(names_rules(name) or names_variant(name) for name in names)
            damage = Damage("\n".join(fields), could_lack_rules=has_rules)
        row = self._kept(raw, fields, line) if self.request.keeps_rows else None
        text = raw if row in (None, raw) else b""  # A record template keeps rows as they stand.
        return Record(
            line, fields_of_row(names, fields), row, text, line, fault=fault, damage=damage
        )

    def _is_new_header(self, fields: list[str], line: int) -> bool:
        """Recognise a header that comes again, perhaps in another order, as in joined files."""
        if max(map(len, fields)) > 30:
            return False
        names = tuple(plain(field).strip() for field in fields)
        is_reordered = any(map(names_puzzle, names)) and not {*names}.isdisjoint(self.table.names)
        if names != self.table.names and not is_reordered:
            return False
        if names != self.table.names and self.request.keeps_rows:
            raise ReadingFault("this header has other columns, so --keep cannot join them", line)
        self.epoch += 1
        return True

    def _kept(self, raw: bytes, fields: list[str], line: int) -> bytes:
        """Return a row for `--keep`, padded and requoted so that new fields get their headings."""
        table, missing = self.table, len(self.table.names) - len(fields)
        if missing < 0 and table.header:
            problem = f"the row has {len(fields)} fields, not {len(table.names)}"
            raise ReadingFault(f"{problem}, so --keep cannot put each under its heading", line)
        body = raw.rstrip(b"\r\n")
        end = raw[len(body) :]
        if not table.is_framed and table.delimiter != " " and b'"' in body:
            try:
                table.split(decode(raw))
            except csv_parser.Error:
                csv.writer(text := io.StringIO(), delimiter=table.delimiter).writerow(fields)
                body = encode(text.getvalue()[:-2])
        if table.is_framed:
            body = body.rstrip().removesuffix(b"|") + b"|"
        empty_field = b" -" if table.delimiter == " " else table.delimiter.encode()
        return body + empty_field * missing + end

    def pattern_of(self, text: str, entry: Entry) -> TemplatePattern | None:
        """Let each field without cells vary, unless it bears on rules. A number stays a number."""
        delimiter, body = self.table.delimiter, text.rstrip("\r\n")
        if body == text or delimiter == " " or re.search(r"[\r\n]|\\\|", body):
            return None
        fields = re.findall(f'[{delimiter}]("(?:[^"]|"")*"|[^{delimiter}]*)', delimiter + body)
        if delimiter.join(fields) != body:
            return None
        names = ["", *self.table.names] if self.table.is_framed else self.table.names
        for at, field in enumerate(fields):
            name = names[at] if at < len(names) else ""
            is_edge = self.table.is_framed and at in (0, len(fields) - 1)
            if is_edge or has_cells(field) or must_stay(name, field, entry.grid):
                continue
            is_watched = names_description(name) or field.startswith('"[')
            unquoted, quoted = GAPS[3:5] if is_watched else GAPS[:2]
            if field.startswith('"'):
                fields[at] = f'"{quoted}"'
            else:
                fields[at] = GAPS[2] if field.isdecimal() else unquoted
        ends = f'{delimiter}"\\\\' if self.table.is_framed else f'{delimiter}"'
        gaps = [gap(ends, " "), gap("\0", " ", '"'), gap("^0-9")]
        gaps += [gap(ends, " ", is_watched=True), gap("\0", " ", '"', is_watched=True)]
        return TemplatePattern(delimiter.join(fields) + text[len(body) :], gaps)

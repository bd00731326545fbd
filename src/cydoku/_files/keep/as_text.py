"""`--keep` as text: the input's rows, with the result and the status as new columns."""

from __future__ import annotations

import codecs
import csv
import io
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import Any

from cydoku._core.errors import SudokuError
from cydoku._core.kinds import Count
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._files.keep.as_values import (
    as_json,
    as_record,
    as_text,
    json_objects,
    names_of,
    not_utf8,
    options_as_columns,
    plain_fields,
    repeats_statuses,
    require_same,
    values_under,
)
from cydoku._files.kept_rows import JSON, Table, free_names
from cydoku._files.output_spec import OutputSpec
from cydoku._format.encoder import Encoder
from cydoku._format.output_templates import (
    DELIMITERS,
    STATUS,
    VALUE,
    json_limit,
    json_template,
    quoted,
    writer_of,
)
from cydoku._parse.characters import decode, encode

# What a spreadsheet would run. It matches "=1+1" and "-A1", but not "-1.5e3".
_FORMULA = re.compile(r"(?![-+][\d.]+([eE][-+]?\d+)?\Z)[=+\-@\t\r]")


_NO_STRICT_JSON = re.compile(rb"NaN|Infinity|[\0-\x1f]")


class KeptEncoder(Encoder):
    """Writes the kept rows. In their own format, they stay byte for byte as they were."""

    def __init__(self, output: OutputSpec) -> None:
        self._options = options_as_columns(output.spec)
        self._format, self._column = output.format, output.column
        self._is_format_chosen, self._is_shown = output.is_format_chosen, output.is_shown
        self._table: Table | None = None  # as it is written
        self._names: list[str] = []
        self._added: list[str] = []
        self._limit_name = ""  # of the member that follows a count in JSON
        self._has_status = True
        self._line_end = "\n"
        self._recode = codecs.getincrementalencoder("utf-8")()

    def encode(self, puzzles: Puzzles, results: Results | None) -> bytes:
        header = b"" if self._table else self._start(puzzles, results)
        table = self._table or puzzles.rows.table
        lines = [line.rstrip(b"\r\n") for line in self._lines_of(puzzles, table)]
        if results is None:
            endings: Iterable[bytes] = [self._line_end.encode()] * len(lines)
        else:
            endings = self._row_endings(puzzles, results, table)
        if puzzles.rows.table.delimiter == table.delimiter == JSON:
            lines = self._as_objects(lines, puzzles)
        if table.delimiter == JSON and self._added:
            lines = [line[:-1] for line in lines]  # The added members close the object.
        text = header + b"".join(chain.from_iterable(zip(lines, endings, strict=True)))
        if table.encoding == "utf-8":
            return text
        try:
            return self._recode.encode(decode(text))
        except UnicodeEncodeError:
            raise SudokuError(f"{puzzles.name}: its rows do not fit {table.encoding}") from None

    def _start(self, puzzles: Puzzles, results: Results | None) -> bytes:
        """Settle the table by the first rows, and return its header."""
        rows, given = puzzles.rows, puzzles.rows.table
        self._options = {} if results is None else self._options
        delimiter = self._delimiter_for(given)
        self._names = names_of(rows)
        if results is not None:
            self._has_status = not repeats_statuses(puzzles, results)
            self._name_added_columns(delimiter == JSON and isinstance(results.kind, Count))
        needs_header = bool(self._options) and not given.header and delimiter != JSON
        if delimiter != given.delimiter or needs_header:
            header = _as_csv(self._names, delimiter, given) if delimiter != JSON else b""
            self._table = table = Table(self._names, delimiter, header)
        else:
            self._table = table = Table(given.names, delimiter, given.header)
            first = given.header or b"".join(rows.items[:1])
            self._line_end = "\r\n" if first.endswith(b"\r\n") else "\n"
            table.encoding = "utf-8" if self._is_shown or delimiter == JSON else given.encoding
            self._recode = codecs.getincrementalencoder(table.encoding)("surrogateescape")
        if not table.header:
            return b""
        header = table.header.rstrip(b"\r\n") + encode(self._row_ending(table, self._added))
        if table.is_framed:
            header += encode(f"|{'---|' * (len(self._names) + len(self._added))}{self._line_end}")
        return header

    def _delimiter_for(self, given: Table) -> str:
        """Return the output's delimiter. CSV keeps its semicolons, unless `--format` is given."""
        delimiter = (DELIMITERS | {"jsonl": JSON}).get(self._format, given.delimiter or ",")
        if (delimiter, given.delimiter) == (",", ";") and not self._is_format_chosen:
            return ";"
        if self._options and delimiter == " ":  # Such a table can have no other columns.
            return ","
        return delimiter

    def _name_added_columns(self, has_limit: bool) -> None:
        wanted = [self._column, "status"] if self._has_status else [self._column]
        self._added = free_names([*wanted, *self._options], self._names)
        if has_limit:
            (self._limit_name,) = free_names(["limit"], self._names)

    def _added_names(self) -> set[str]:
        return {*self._added, self._limit_name} - {""}

    def _lines_of(self, puzzles: Puzzles, table: Table) -> list[bytes]:
        """Return the rows as lines of the output's table."""
        given = puzzles.rows.table
        if (given.delimiter, given.is_framed) == (table.delimiter, table.is_framed):
            require_same(self._names, given.names, puzzles)
            return [*puzzles.rows.items]
        if table.delimiter == JSON:
            return json_objects(self._names, puzzles)
        delimiter = table.delimiter.encode()
        if fields := plain_fields(self._names, puzzles, also_without=delimiter):
            return [*map(delimiter.join, fields)]
        return [_as_csv(row, table.delimiter, given) for row in values_under(self._names, puzzles)]

    def _row_endings(self, puzzles: Puzzles, results: Results, table: Table) -> list[bytes]:
        """Return the text that follows each row: its result, its status and its line end."""
        is_json = table.delimiter == JSON
        shown = json_template(results.kind) if is_json else VALUE
        nothing = {JSON: "null", " ": "-"}.get(table.delimiter, "")
        limit = json_limit(results.kind, self._limit_name) if self._limit_name else ""
        options = [_as_option(text, table) for text in self._options.values()]
        status = [f'"{STATUS}"' if is_json else STATUS] if self._has_status else []
        templates = [
            self._row_ending(table, [one + limit, *status, *options])
            for one in (shown, nothing, nothing)
        ]
        writer = writer_of(templates, "jsonl" if is_json else "csv", results.kind)
        return bytes(writer.write(puzzles, results)).splitlines(keepends=True)

    def _row_ending(self, table: Table, fields: list[str]) -> str:
        """Return the added fields or their headings, as they follow a row, and its line end."""
        if not fields:
            return self._line_end
        if table.delimiter == JSON:
            members = zip(self._added, fields, strict=True)
            ending = "".join([f', "{name}": {field}' for name, field in members]) + "}"
        elif table.is_framed:
            ending = "".join([f" {field} |" for field in fields])
        else:
            ending = "".join([f"{table.delimiter}{field}" for field in fields])
        return ending + self._line_end

    def _as_objects(self, lines: list[bytes], puzzles: Puzzles) -> list[bytes]:
        """Return lines of JSON as valid objects. Mostly they are, which one parse of all shows."""
        with suppress(ValueError, RecursionError):
            text = b"[%b]" % b",".join(lines)
            records = json.loads(text.decode())
            are_objects = len(records) == len(lines) and {*map(type, records)} == {dict}
            is_clean = are_objects and not _NO_STRICT_JSON.search(text)
            if is_clean and all(records) and self._added_names().isdisjoint(chain(*records)):
                return [*map(bytes.strip, lines)]
        return [self._as_object(line, puzzles, at) for at, line in enumerate(lines)]

    def _as_object(self, line: bytes, puzzles: Puzzles, index: int) -> bytes:
        """Return a line as a valid object of JSON."""
        record, line = as_record(line), line.strip()
        if not line.isascii() and re.search("[\udc80-\udcff]", decode(line)):
            raise not_utf8(puzzles.place(index))
        if taken := record.keys() & self._added_names():
            problem = f"the record has a member {taken.pop()!r}, so --keep cannot add one"
            raise SudokuError(f"{puzzles.place(index)}: {problem}")
        is_valid_board = line[:1] == b"{" and record and record.get("puzzle") != decode(line)
        if not is_valid_board or _NO_STRICT_JSON.search(line):
            line = as_json(record or {"puzzle": None}).encode()
        return line


def _as_option(text: str, table: Table) -> str:
    """Write a list of rules, which is JSON already, or a box's shape as a field."""
    is_json = text.startswith("[")
    if table.delimiter == JSON:
        return text if is_json else f'"{text}"'
    return quoted(text) if is_json and not table.is_framed else text


def _as_csv(row: Iterable[Any], delimiter: str, given: Table) -> bytes:
    is_from_csv = given.delimiter not in ("", JSON)
    fields = [_as_field(value, may_be_formula=is_from_csv) for value in row]
    csv.writer(written := io.StringIO(), delimiter=delimiter).writerow(fields)
    return encode(written.getvalue()[:-2])


def _as_field(value: Any, may_be_formula: bool) -> str:
    """Return a value as a field of CSV. Text that a spreadsheet would run stays text."""
    if not isinstance(value, (str, bytes)):
        to_text = as_json if isinstance(value, (list, dict)) else str
        return "" if value is None else to_text(value)
    text = as_text(value)
    return f"'{text}" if _FORMULA.match(text) and not may_be_formula else text

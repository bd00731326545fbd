"""`--keep` as text: the input's rows, with the result and the status as new columns."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable
from itertools import chain
from typing import Any

from cydoku._core.errors import SudokuError
from cydoku._core.kinds import Count
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._io.formats import DELIMITERS, STATUS, VALUE, json_limit, json_template, writer_of
from cydoku._io.rows import JSON, LineRows, Rows, as_record, free_names, require_same


class KeptEncoder:
    def __init__(self, format: str, column: str, is_format_chosen: bool) -> None:
        self._delimiter = (DELIMITERS | {"jsonl": JSON}).get(format)  # by default, the input's
        self._may_keep_semicolons = format == "csv" and not is_format_chosen
        self._column = column
        self._names: list[str] | None = None  # of the input's columns
        self._added: list[str] = []

    def encode(self, puzzles: Puzzles, results: Results | None) -> bytes:
        """Without results, the rows alone."""
        assert puzzles.rows
        rows, header = self._as_lines(puzzles.rows), b""
        if self._names is None:
            self._names = rows.names
            added = [self._column, "status"] * (results is not None)
            added += ["limit"] * (
                rows.is_json and results is not None and isinstance(results.kind, Count)
            )
            self._added = free_names(added, rows.names)
            header = self._header(rows)
        if not rows.is_json and rows.header is not None:
            require_same(self._names, rows.names, puzzles)
        if results is None:
            return header + b"".join(line + b"\n" for line in rows.lines)
        lines = [self._opened(line) for line in rows.lines] if rows.is_json else rows.lines
        shown = json_template(results.kind) if rows.is_json else VALUE
        nothing = {JSON: "null", " ": "-"}.get(rows.delimiter, "")
        limit = json_limit(results.kind, self._added[-1]) if rows.is_json else ""
        templates = [
            self._ending(rows, value + limit, STATUS) for value in (shown, nothing, nothing)
        ]
        writer = writer_of(
            templates, "jsonl" if rows.is_json else "csv", results.kind, puzzles.geometry.side
        )
        endings = bytes(writer.write(puzzles, results)).splitlines(keepends=True)
        return header + b"".join(chain.from_iterable(zip(lines, endings, strict=True)))

    def finish(self) -> Iterable[bytes]:
        return ()

    def _as_lines(self, rows: Rows) -> LineRows:
        if (
            self._names is None
            and self._may_keep_semicolons
            and getattr(rows, "delimiter", "") == ";"
        ):
            self._delimiter = ";"
        self._delimiter = self._delimiter or getattr(rows, "delimiter", ",")
        if isinstance(rows, LineRows) and rows.delimiter == self._delimiter:
            return rows
        if self._delimiter == JSON:
            records = (dict(zip(rows.names, row, strict=True)) for row in rows.fields())
            converted = LineRows([_as_json(record).encode() for record in records], JSON)
        else:
            header, *lines = (_as_csv(row, self._delimiter) for row in [rows.names, *rows.fields()])
            converted = LineRows(lines, self._delimiter, header)
        converted.names = rows.names
        return converted

    def _header(self, rows: LineRows) -> bytes:
        if rows.header is None:
            return b""
        ending = self._ending(rows, *self._added) if self._added else "\n"
        if rows.delimiter == "|":
            bars = (rows.header.decode(errors="replace") + ending).count("|")
            ending += f"|{'---|' * (bars - 1)}\n" if _is_framed(rows) else f"{'---|' * bars}---\n"
        return rows.header + ending.encode()

    def _ending(self, rows: LineRows, value: str, status: str) -> str:
        if rows.is_json:
            return f', "{self._added[0]}": {value}, "{self._added[1]}": "{status}"}}\n'
        if _is_framed(rows):
            return f" {value} | {status} |\n"
        return f"{rows.delimiter}{value}{rows.delimiter}{status}\n"

    def _opened(self, line: bytes) -> bytes:
        """An object without its closing brace."""
        record, line = as_record(line), line.strip()
        if taken := record.keys() & self._added:
            raise SudokuError(
                f"a later record has a member {taken.pop()!r}, so --keep cannot add one"
            )
        if line[:1] == b"{" and line[-1:] == b"}" and len(record) > 1:
            return line[:-1]
        return _as_json(record or {"puzzle": None}).encode()[:-1]


def _is_framed(rows: LineRows) -> bool:
    return rows.delimiter == "|" and (rows.header or b"").rstrip().endswith(b"|")


def _as_json(value: Any) -> str:
    def as_text(other: Any) -> str:
        return other.decode(errors="replace") if isinstance(other, bytes) else str(other)

    return json.dumps(value, default=as_text)


def _as_csv(row: list[Any], delimiter: str) -> bytes:
    fields = [
        _as_json(field)
        if isinstance(field, (list, dict))
        else field.decode(errors="replace")
        if isinstance(field, bytes)
        else field
        for field in row
    ]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerow(fields)
    return text.getvalue()[:-2].encode(errors="replace")

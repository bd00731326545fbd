"""The rows that `--keep` has kept, as values under names, for a format other than their own."""

from __future__ import annotations

import json
from typing import Any

from cydoku._core.errors import SudokuError
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS, Status
from cydoku._files.json_literals import Loaded
from cydoku._files.kept_rows import JSON, KeptRows, free_names
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import decode

_TELLING_ROWS = 64  # The first piece of a run has no more.
_PLAIN_IN_JSON = bytes(range(32, 127)).translate(None, b'"\\')


def options_as_columns(spec: BoardSpec) -> dict[str, str]:
    """Return the rules and boxes of the call, without which the rows would be other puzzles."""
    columns = {"rules": json.dumps(spec.rules, separators=(",", ":"))} if spec.rules else {}
    if spec.box and spec.box.has_unusual_boxes:
        columns["box"] = str(spec.box)
    return columns


def as_record(row: bytes) -> dict[str, Any]:
    """Parse a line of JSON. A value that is no object becomes the only member of one."""
    loaded = Loaded(row)
    value = loaded.value if loaded.is_proper else decode(row).strip()
    return value if isinstance(value, dict) else {"puzzle": value}


def values_of(rows: KeptRows) -> list[list[Any]]:
    """Return the values of rows that are no JSON."""
    if rows.table.delimiter:
        return [*map(rows.table.fields_of, rows.items)]
    if isinstance(rows.items, list):
        return rows.items
    from cydoku._files.arrow_batches import python_values

    return [*map(list, zip(*map(python_values, rows.items.columns), strict=True))]


def names_of(rows: KeptRows) -> list[str]:
    """Return the names of the columns; without a header, as the first rows show them."""
    if rows.table.names or not len(rows.items):
        return [*rows.table.names]
    if rows.table.delimiter == JSON:
        return [*dict.fromkeys(name for row in rows.items[:1000] for name in as_record(row))]
    return [f"column_{number + 1}" for number in range(len(rows.table.fields_of(rows.items[0])))]


def repeats_statuses(puzzles: Puzzles, results: Results) -> bool:
    """Say whether a column of an earlier run has these statuses, as far as the first rows show.

    "solved" says nothing new beside "unique" or "multiple".
    """
    rows = puzzles.rows.part(0, _TELLING_ROWS)
    if "status" not in (names := names_of(rows)):
        return False
    if rows.table.delimiter == JSON:
        earlier = [as_record(row).get("status") for row in rows.items]
    else:
        place = names.index("status")
        earlier = [row[place] if place < len(row) else None for row in values_of(rows)]
    return all(
        word == STATUS_WORDS[code] or (code == Status.SOLVED and word in ("unique", "multiple"))
        for word, code in zip(earlier, results.status, strict=False)
    )


def values_under(names: list[str], puzzles: Puzzles) -> list[list[Any]]:
    """Return the values of the puzzles' rows, one for each name."""
    rows = puzzles.rows
    if not _is_unicode(names):
        raise not_utf8(puzzles.name, "the header")
    if rows.table.delimiter == JSON:
        records = map(as_record, rows.items)
        table = [[record.pop(name, None) for name in names] + [*record] for record in records]
    else:
        require_same(names, rows.table.names, puzzles)
        table = values_of(rows)
    for index, row in enumerate(table):
        if len(row) > len(names):
            problem = "the row has more columns than the first, so keep its own format"
            raise SudokuError(f"{puzzles.place(index)}: {problem}")
        if not _is_unicode(row):
            raise not_utf8(puzzles.place(index))
    return [row + [None] * (len(names) - len(row)) for row in table]


def json_objects(names: list[str], puzzles: Puzzles) -> list[bytes]:
    """Return the puzzles' rows as objects of JSON, with a member for each name."""
    members = free_names(names)
    if fields := plain_fields(names, puzzles):
        template = as_json({name.replace("%", "%%"): "%s" for name in members}).encode()
        return [template % row for row in fields]
    rows = values_under(names, puzzles)
    return [as_json(dict(zip(members, row, strict=True))).encode() for row in rows]


def plain_fields(
    names: list[str], puzzles: Puzzles, also_without: bytes = b""
) -> list[tuple[bytes, ...]]:
    """Split rows of CSV that have a field for each name and nothing to escape; or return []."""
    rows = puzzles.rows
    if rows.table.delimiter not in (",", ";", "\t") or not _is_unicode(names):
        return []
    require_same(names, rows.table.names, puzzles)
    delimiter, plain = rows.table.delimiter.encode(), _PLAIN_IN_JSON.translate(None, also_without)
    if b"".join(rows.items).translate(None, plain + delimiter + b"\r\n"):
        return []
    fields = [tuple(row.rstrip(b"\r\n").split(delimiter)) for row in rows.items]
    return fields if {*map(len, fields)} == {len(names)} else []


def _is_unicode(values: list[Any]) -> bool:
    try:
        "".join([value for value in values if isinstance(value, str)]).encode()
    except UnicodeEncodeError:
        return False
    return True


def not_utf8(place: str, what: str = "the row") -> SudokuError:
    return SudokuError(f"{place}: {what} is not UTF-8; give its --encoding, or keep its own format")


def require_same(first: list[str], names: tuple[str, ...], puzzles: Puzzles) -> None:
    """Refuse an input whose columns are not those of the first."""
    if names and [*names] != first:
        raise SudokuError(
            f"{puzzles.name}: --keep needs the columns of the first input: {', '.join(first)}"
        )


def as_json(value: Any) -> str:
    """Return a value as JSON, in which NaN and infinity become null."""
    text = json.dumps(value, default=as_text)
    if "NaN" in text or "Infinity" in text:
        return json.dumps(json.loads(text, parse_constant=lambda _: None))
    return text


def as_text(value: Any) -> str:
    """Return a value as text. Bytes that are no text are given in hexadecimal, as databases do."""
    if not isinstance(value, bytes):
        return str(value)
    try:
        return value.decode()
    except UnicodeDecodeError:
        return f"\\x{value.hex()}"

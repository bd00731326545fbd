"""The output formats that are text, as templates for the writer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import compress
from typing import Any

from cydoku._containers.convert import as_strings
from cydoku._core.geometry import Geometry
from cydoku._core.kinds import Count, Grid, Kind, Rating, Share, Steps
from cydoku._core.puzzles import BLOCK, ONE_LINE, SPACED_BLOCK, Puzzles
from cydoku._core.record_json import members_beside, record_of
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._format import writer
from cydoku._format.frames import boxed, walled
from cydoku._format.writer import Writer

DELIMITERS = {"csv": ",", "tsv": "\t"}
_WITH_RULES = ("auto", "line", "pretty", "jsonl", *DELIMITERS)  # See `_wrapping`.

VALUE, PUZZLE, LINE, STATUS = map(chr, (writer.VALUE, writer.PUZZLE, writer.LINE, writer.STATUS))
GAP, GAP_IF_APART = chr(writer.GAP), chr(writer.GAP_IF_APART)
RECORD_START, RECORD_END = chr(writer.RECORD_START), chr(writer.RECORD_END)
_ARRANGEMENTS = {"auto": -1, "grid": BLOCK, "spaced": SPACED_BLOCK}


def json_template(kind: Kind) -> str:
    """Return the template for a value in JSON, where only numbers and steps are bare."""
    return VALUE if isinstance(kind, (Count, Rating, Steps)) else f'"{VALUE}"'


def json_limit(kind: Kind, name: str = "limit") -> str:
    """Return the member with a count's limit, since a JSON number has no plus sign."""
    return f',"{name}":{kind.limit or "null"}' if isinstance(kind, Count) else ""


@lru_cache(64)
def _frames_of(geometry: Geometry, regions: tuple[tuple[int, ...], ...] | None) -> list[bytes]:
    """Return a board's frames, for symbols of one character and of two."""
    cells = [chr(writer.CELL) * width for width in (1, 2)]
    if regions is None:
        return [boxed([cell] * geometry.area, geometry).encode() for cell in cells]
    return [walled(cell, geometry.side, regions).encode() for cell in cells]


def _frames_for(geometry: Geometry, rules: Any) -> list[bytes]:
    is_jigsaw = rules and rules.is_jigsaw
    return _frames_of(geometry, tuple(map(tuple, rules.regions)) if is_jigsaw else None)


def _rules_below_frame(rules: Any) -> str:
    """Name a framed puzzle's rules. The reader then refuses it, and never takes it for plain."""
    names = dict.fromkeys(name for name, _ in rules.checked) if rules else {}
    if undrawn := [name for name in names if name != "jigsaw"]:
        return f"\nUndrawn rules: {', '.join(undrawn)}"
    return "\nRules: jigsaw" if names else ""


def _wrapping(format: str, geometry: Geometry, rules: Any) -> tuple[str, str]:
    """Return what stands before and after a puzzle's grid, so that it reads back the same.

    JSON gets further members, and in other tables the puzzle becomes a record. Outside a table,
    only a puzzle with rules of its own does. A frame has their names below it.
    """
    if format == "jsonl":
        return "", members_beside(geometry, rules)
    if format == "pretty":
        return "", _rules_below_frame(rules)
    if format in DELIMITERS:
        record = record_of(PUZZLE, members_beside(geometry, rules))
        record = record if record == PUZZLE else quoted(record)
    else:
        record = rules.record_of(PUZZLE) if rules else PUZZLE
    start, _, end = record.partition(PUZZLE)
    return start, end


def quoted(field: str) -> str:
    """Quote a field as CSV does."""
    return '"' + field.replace('"', '""') + '"'


def _format_shares(results: Results) -> Iterator[str]:
    """Yield the text of each share that has a value."""
    return map(repr, compress(results.kind.decode(results.values), results.present))


def writer_of(templates: list[str], format: str, kind: Kind) -> Writer:
    """Return a writer for some templates, whose values are to be in this format."""
    frames_for = _frames_for if format == "pretty" else None
    format_values: Callable[[Results], Iterator[str]] | None = None
    if isinstance(kind, Steps):
        from cydoku._explain.step_text import step_formatter

        format_values = step_formatter(format, kind.is_brief)
    elif isinstance(kind, Share):
        format_values = _format_shares
    arrangement, wrap = _ARRANGEMENTS.get(format, ONE_LINE), partial(_wrapping, format)
    return Writer(templates, kind, arrangement, format != "jsonl", frames_for, format_values, wrap)


def writer_for(format: str, column: str, kind: Kind) -> Writer:
    """Return the writer for a format.

    column: the name of the values in a table.
    """
    keeps_rules = isinstance(kind, Grid) and kind.is_puzzle and format in _WITH_RULES
    value = f"{RECORD_START}{VALUE}{RECORD_END}" if keeps_rules else VALUE
    if format in DELIMITERS:
        record = f"{RECORD_START}{PUZZLE}{RECORD_END}"
        fields = [(record, value), (record, ""), ("", "")]
        templates = [DELIMITERS[format].join([LINE, *pair, f"{STATUS}\n"]) for pair in fields]
    elif format == "jsonl":
        limit, record = json_limit(kind), f'"{PUZZLE}"{RECORD_END}'
        fields = [(record, json_template(kind)), (record, "null"), ("null", "null")]
        templates = [
            f'{{"line":{LINE},"puzzle":{puzzle},"{column}":{value}{limit},"status":"{STATUS}"}}\n'
            for puzzle, value in fields
        ]
    else:
        gap = GAP if isinstance(kind, (Grid, Steps)) and format != "line" else ""
        gap = GAP_IF_APART if isinstance(kind, Grid) and format == "auto" else gap
        templates = [f"{gap}{body}\n" for body in (value, STATUS, STATUS)]
    return writer_of(templates, format, kind)


def as_results(puzzles: Puzzles, is_puzzle: bool = False) -> Results:
    """Return the puzzles themselves as values; with `is_puzzle`, to be written with their rules."""
    cells, geometry = bytearray(bytes(puzzles)), puzzles.geometry
    is_damaged = (cell > geometry.side for cell in cells[:: geometry.area])
    status = bytearray(Status.INVALID if one else Status.SOLVED for one in is_damaged)
    return Results(Grid(None, geometry.area, is_puzzle), cells, status, 1 << Status.SOLVED)


def framed(puzzles: Puzzles) -> list[str]:
    """Return the puzzles as `as_strings` does, but in frames that show the boxes."""
    results = as_results(puzzles)
    texts = writer_of([f"{VALUE}\t", "\t", "\t"], "pretty", results.kind).write(puzzles, results)
    pairs = zip(str(texts, "utf-8").split("\t"), as_strings(puzzles), strict=False)
    return [
        plain if puzzles.rules_of(at) else text or plain for at, (text, plain) in enumerate(pairs)
    ]

"""The output formats, as templates for the writer."""

from __future__ import annotations

from functools import cache

from cydoku._core.geometry import Geometry
from cydoku._core.kinds import Count, Grid, Kind, Rating, Steps
from cydoku._core.puzzles import BLOCK, ONE_LINE, SPACED_BLOCK, Puzzles
from cydoku._core.results import Results
from cydoku._core.status import Status
from cydoku._values.convert import as_strings
from cydoku._write import writer
from cydoku._write.frames import boxed
from cydoku._write.writer import Writer

FORMATS = ("auto", "line", "grid", "spaced", "pretty", "csv", "tsv", "jsonl", "html")
TABLES = ("csv", "tsv", "jsonl", "parquet")
DELIMITERS = {"csv": ",", "tsv": "\t"}

VALUE, PUZZLE, LINE, STATUS = map(chr, (writer.VALUE, writer.PUZZLE, writer.LINE, writer.STATUS))
GAP, GAP_IF_APART = chr(writer.GAP), chr(writer.GAP_IF_APART)
_SHAPES = {"auto": -1, "grid": BLOCK, "spaced": SPACED_BLOCK}


def header_for(format: str, column: str) -> str:
    names = "line", "puzzle", column, "status\n"
    return DELIMITERS[format].join(names) if format in DELIMITERS else ""


def json_template(kind: Kind) -> str:
    """The template for a value in JSON."""
    return VALUE if isinstance(kind, (Count, Rating, Steps)) else f'"{VALUE}"'


def json_limit(kind: Kind, name: str = "limit") -> str:
    """A JSON number cannot carry a count's plus sign, so its limit follows it."""
    return f',"{name}":{kind.limit or "null"}' if isinstance(kind, Count) else ""


@cache
def _frames_for(geometry: Geometry) -> list[bytes]:
    return [
        boxed([chr(writer.CELL) * width] * geometry.area, geometry).encode() for width in (1, 2)
    ]


def writer_of(templates: list[str], format: str, kind: Kind) -> Writer:
    """format: that of the values."""
    frames_for = _frames_for if format == "pretty" else None
    spell = None
    if isinstance(kind, Steps):
        from cydoku._write.steps import speller

        spell = speller(format)
    return Writer(
        templates, kind, _SHAPES.get(format, ONE_LINE), format != "jsonl", frames_for, spell
    )


def writer_for(format: str, column: str, kind: Kind) -> Writer:
    if format in DELIMITERS:
        fields = [(PUZZLE, VALUE), (PUZZLE, ""), ("", "")]
        templates = [DELIMITERS[format].join([LINE, *pair, f"{STATUS}\n"]) for pair in fields]
    elif format == "jsonl":
        limit = json_limit(kind)
        fields = [(f'"{PUZZLE}"', json_template(kind)), (f'"{PUZZLE}"', "null"), ("null", "null")]
        templates = [
            f'{{"line":{LINE},"puzzle":{puzzle},"{column}":{value}{limit},"status":"{STATUS}"}}\n'
            for puzzle, value in fields
        ]
    else:
        gap = GAP if isinstance(kind, (Grid, Steps)) and format != "line" else ""
        gap = GAP_IF_APART if isinstance(kind, Grid) and format == "auto" else gap
        templates = [f"{gap}{body}\n" for body in (VALUE, STATUS, STATUS)]
    return writer_of(templates, format, kind)


def as_results(puzzles: Puzzles) -> Results:
    """The puzzles themselves as values, to be written as they are."""
    cells, geometry = bytearray(bytes(puzzles)), puzzles.geometry
    is_damaged = (cell > geometry.side for cell in cells[:: geometry.area])
    status = bytearray(Status.INVALID if one else Status.SOLVED for one in is_damaged)
    return Results(Grid(None, geometry.area), cells, status, 1 << Status.SOLVED)


def framed(puzzles: Puzzles) -> list[str]:
    """As `as_strings`, but in frames that show the boxes."""
    results = as_results(puzzles)
    texts = writer_of([f"{VALUE}\t", "\t", "\t"], "pretty", results.kind).write(puzzles, results)
    return [
        text or plain
        for text, plain in zip(texts.decode().split("\t"), as_strings(puzzles), strict=False)
    ]

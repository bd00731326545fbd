"""The output formats, as templates for the writer."""

from __future__ import annotations

from cydoku._core.kinds import Count, Grid, Kind
from cydoku._io.writer import Writer

FORMATS = ("auto", "line", "grid", "spaced", "pretty", "csv", "jsonl")
TABLES = ("csv", "jsonl", "parquet")

# The writer's placeholders.
CELL, VALUE, PUZZLE, LINE, STATUS, GAP, GAP_IF_APART = map(chr, range(1, 8))


def _boxed() -> str:
    def rule(left: str, middle: str, right: str) -> str:
        return left + middle.join(["─" * 7] * 3) + right + "\n"

    band = ("│" + f" {CELL} {CELL} {CELL} │" * 3 + "\n") * 3
    return rule(*"┌┬┐") + rule(*"├┼┤").join([band] * 3) + rule(*"└┴┘").rstrip()


GRIDS = {
    "line": CELL * 81,
    "grid": "\n".join([CELL * 9] * 9),
    "spaced": "\n".join([" ".join(CELL * 9)] * 9),
    "pretty": _boxed(),
}


def header_for(format: str, column: str) -> str:
    return f"line,puzzle,{column},status\n" if format == "csv" else ""


def writer_for(format: str, column: str, kind: Kind) -> Writer:
    pictures = [GRIDS.get(format, GRIDS["line"])] * 3
    if format == "csv":
        fields = [(PUZZLE, VALUE), (PUZZLE, ""), ("", "")]
        templates = [f"{LINE},{puzzle},{value},{STATUS}\n" for puzzle, value in fields]
    elif format == "jsonl":
        shown, limit = f'"{VALUE}"', ""
        if isinstance(kind, Count):  # A JSON number cannot carry the plus sign.
            shown, limit = VALUE, f',"limit":{kind.limit or "null"}'
        templates = [
            f'{{"line":{LINE},"puzzle":{puzzle},"{column}":{value}{limit},"status":"{STATUS}"}}\n'
            for puzzle, value in [(f'"{PUZZLE}"', shown), (f'"{PUZZLE}"', "null"), ("null", "null")]
        ]
    else:
        gap = GAP if isinstance(kind, Grid) and format != "line" else ""
        if gap and format == "auto":
            gap, pictures = GAP_IF_APART, [GRIDS["line"], GRIDS["grid"], GRIDS["spaced"]]
        templates = [f"{gap}{body}\n" for body in (VALUE, STATUS, STATUS)]
    return Writer(templates, pictures, kind, format != "jsonl")


def colour(pretty: str, puzzle: bytes | bytearray) -> str:
    """Show the clues of drawn grids in bold, and the filled cells in cyan."""
    clues = iter(puzzle)
    pieces = []
    for symbol in pretty:
        if symbol in ".0123456789":
            symbol = f"\033[{1 if next(clues) else 36}m{symbol}\033[0m"
        pieces.append(symbol)
    return "".join(pieces)

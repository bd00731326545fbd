"""The output formats, as templates for the writer."""

from __future__ import annotations

from cydoku._core.geometry import STANDARD, Geometry
from cydoku._core.kinds import Count, Grid, Kind, Rating, Steps
from cydoku._io.writer import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._io.templates import TemplateWriter

FORMATS = ("auto", "line", "grid", "spaced", "pretty", "csv", "tsv", "jsonl", "html")
TABLES = ("csv", "tsv", "jsonl", "parquet")
DELIMITERS = {"csv": ",", "tsv": "\t"}

# The writer's placeholders.
CELL, VALUE, PUZZLE, LINE, STATUS, GAP, GAP_IF_APART = map(chr, range(1, 8))


def boxed(texts: list[str], geometry: Geometry) -> str:
    """A text for each cell, centred in its column, with lines round the boxes."""
    side, step = geometry.side, geometry.box_columns
    widths = [max(map(len, texts[column::side])) for column in range(side)]
    rules = ["─" * width for width in widths]

    def across(pieces: list[str], space: str, bars: str) -> str:
        boxes = [space + space.join(pieces[at : at + step]) + space for at in range(0, side, step)]
        return bars[0] + bars[1].join(boxes) + bars[2]

    lines = []
    for row in range(side):
        if row % geometry.box_rows == 0:
            lines.append(across(rules, "─", "├┼┤" if row else "┌┬┐"))
        cells = map(str.center, texts[side * row : side * (row + 1)], widths)
        lines.append(across([*cells], " ", "│││"))
    return "\n".join([*lines, across(rules, "─", "└┴┘")])


GRIDS = {
    "line": CELL * 81,
    "grid": "\n".join([CELL * 9] * 9),
    "spaced": "\n".join([" ".join(CELL * 9)] * 9),
    "pretty": boxed([CELL] * 81, STANDARD),
}


def header_for(format: str, column: str) -> str:
    names = "line", "puzzle", column, "status\n"
    return DELIMITERS[format].join(names) if format in DELIMITERS else ""


def json_template(kind: Kind) -> str:
    """The template for a value in JSON."""
    return VALUE if isinstance(kind, (Count, Rating, Steps)) else f'"{VALUE}"'


def json_limit(kind: Kind, name: str = "limit") -> str:
    """A JSON number cannot carry a count's plus sign, so its limit follows it."""
    return f',"{name}":{kind.limit or "null"}' if isinstance(kind, Count) else ""


def writer_of(templates: list[str], format: str, kind: Kind, side: int) -> Writer | TemplateWriter:
    """format: that of the values; "csv" stands for any table but JSON."""
    if side == 9 and not isinstance(kind, Steps):
        names = ("line", "grid", "spaced") if format == "auto" else [format] * 3
        pictures = [GRIDS.get(name, GRIDS["line"]) for name in names]
        return Writer(templates, pictures, kind, format != "jsonl")
    from cydoku._io.templates import TemplateWriter

    if isinstance(kind, Steps):
        from cydoku._io.steps.writer import SPELLINGS, speller

        return TemplateWriter(templates, speller(SPELLINGS.get(format, SPELLINGS["auto"])))
    from cydoku._io.sizes.writer import values_of

    layout, marks_limit = "line" if format in TABLES else format, format != "jsonl"
    return TemplateWriter(
        templates, lambda puzzles, results: values_of(puzzles, results, layout, marks_limit)
    )


def writer_for(format: str, column: str, kind: Kind, side: int) -> Writer | TemplateWriter:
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
    return writer_of(templates, format, kind, side)


def colour(pretty: str, puzzle: bytes | bytearray) -> str:
    """Show the clues of drawn grids in bold, and the filled cells in cyan."""
    clues = iter(puzzle)

    def paint(word: str) -> str:
        return f"\033[{1 if next(clues) else 36}m{word}\033[0m" if word.strip("│") else word

    lines = pretty.split("\n")
    return "\n".join(
        " ".join(map(paint, line.split(" "))) if line.startswith("│") else line for line in lines
    )

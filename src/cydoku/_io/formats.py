"""The output formats, as templates for the writer."""

from __future__ import annotations

from cydoku._core.kinds import Count, Grid, Kind, Rating, Steps
from cydoku._io.writer import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._io.steps.writer import StepWriter

FORMATS = ("auto", "line", "grid", "spaced", "pretty", "csv", "jsonl", "html")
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


def json_template(kind: Kind) -> str:
    """The template for a value in JSON."""
    return VALUE if isinstance(kind, (Count, Rating, Steps)) else f'"{VALUE}"'


def table_writer(templates: list[str], kind: Kind, is_json: bool) -> Writer | StepWriter:
    if isinstance(kind, Steps):
        from cydoku._io.steps.writer import StepWriter, as_field, as_json_text

        return StepWriter(templates, as_json_text if is_json else as_field)
    return Writer(templates, [GRIDS["line"]] * 3, kind, not is_json)


def writer_for(format: str, column: str, kind: Kind) -> Writer | StepWriter:
    if format == "csv":
        fields = [(PUZZLE, VALUE), (PUZZLE, ""), ("", "")]
        templates = [f"{LINE},{puzzle},{value},{STATUS}\n" for puzzle, value in fields]
        return table_writer(templates, kind, False)
    if format == "jsonl":
        # A JSON number cannot carry a count's plus sign.
        limit = f',"limit":{kind.limit or "null"}' if isinstance(kind, Count) else ""
        fields = [(f'"{PUZZLE}"', json_template(kind)), (f'"{PUZZLE}"', "null"), ("null", "null")]
        templates = [
            f'{{"line":{LINE},"puzzle":{puzzle},"{column}":{value}{limit},"status":"{STATUS}"}}\n'
            for puzzle, value in fields
        ]
        return table_writer(templates, kind, True)
    gap = GAP if isinstance(kind, (Grid, Steps)) and format != "line" else ""
    pictures = [GRIDS.get(format, GRIDS["line"])] * 3
    if isinstance(kind, Grid) and format == "auto":
        gap, pictures = GAP_IF_APART, [GRIDS["line"], GRIDS["grid"], GRIDS["spaced"]]
    templates = [f"{gap}{body}\n" for body in (VALUE, STATUS, STATUS)]
    if isinstance(kind, Steps):
        from cydoku._io.steps.writer import PROSE, StepWriter

        return StepWriter(templates, PROSE.get(format, PROSE["auto"]))
    return Writer(templates, pictures, kind, True)


def colour(pretty: str, puzzle: bytes | bytearray) -> str:
    """Show the clues of drawn grids in bold, and the filled cells in cyan."""
    clues = iter(puzzle)
    pieces = []
    for symbol in pretty:
        if symbol in ".0123456789":
            symbol = f"\033[{1 if next(clues) else 36}m{symbol}\033[0m"
        pieces.append(symbol)
    return "".join(pieces)

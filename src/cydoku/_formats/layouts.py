"""The output formats, as templates for the writer."""

from __future__ import annotations

from cydoku._formats.symbols import CELLS
from cydoku._formats.writer import Writer
from cydoku._outcomes import Status

FORMATS = ("auto", "line", "grid", "spaced", "pretty", "csv", "jsonl")
TABLES = ("csv", "jsonl")
STATUS_WORDS = [status.name.lower().replace("_", "-") for status in Status]

# The writer's placeholders.
CELL, VALUE, PUZZLE, LINE, STATUS, GAP, GAP_IF_APART = map(chr, range(1, 8))


def _boxed() -> str:
    def rule(left: str, middle: str, right: str) -> str:
        return left + middle.join(["─" * 7] * 3) + right + "\n"

    band = ("│" + f" {CELL} {CELL} {CELL} │" * 3 + "\n") * 3
    return rule(*"┌┬┐") + rule(*"├┼┤").join([band] * 3) + rule(*"└┴┘")


GRIDS = {
    "line": VALUE + "\n",
    "grid": (CELL * 9 + "\n") * 9,
    "spaced": (" ".join(CELL * 9) + "\n") * 9,
    "pretty": _boxed(),
}


class Values:
    """What a command's values are: their column's name, and how to spell them."""

    def __init__(
        self,
        name: str,
        width: int = CELLS,
        words: tuple[str, ...] = (),
        limit: int | None = None,
        blank: str | None = None,
    ) -> None:
        self.name = name
        self.width = width
        self.words = words
        self.limit = limit
        self.blank = blank


def header_for(format: str, values: Values) -> str:
    return f"line,puzzle,{values.name},status\n" if format == "csv" else ""


def writer_for(format: str, values: Values) -> Writer:
    limit = values.limit
    if format == "csv":
        answered, unanswered, damaged = (
            f"{LINE},{puzzle},{value},{STATUS}\n"
            for puzzle, value in [(PUZZLE, VALUE), (PUZZLE, ""), ("", "")]
        )
        templates = [answered] * 3 + [unanswered, damaged]
    elif format == "jsonl":
        quoted, is_count = f'"{PUZZLE}"', values.width == 8
        extra = f',"limit":{"null" if limit is None else limit}' if is_count else ""
        limit = None  # A JSON number cannot carry the plus sign.
        answered, unanswered, damaged = (
            f'{{"line":{LINE},"puzzle":{puzzle},"{values.name}":{value}{extra},'
            f'"status":"{STATUS}"}}\n'
            for puzzle, value in [
                (quoted, VALUE if is_count else f'"{VALUE}"'),
                (quoted, "null"),
                ("null", "null"),
            ]
        )
        templates = [answered] * 3 + [unanswered, damaged]
    elif values.width != CELLS or format == "line":
        templates = [GRIDS["line"]] * 3 + [STATUS + "\n"] * 2
    elif format == "auto":
        bodies = GRIDS["line"], GRIDS["grid"], GRIDS["spaced"], STATUS + "\n", STATUS + "\n"
        templates = [GAP_IF_APART + body for body in bodies]
    else:
        templates = [GAP + GRIDS[format]] * 3 + [GAP + STATUS + "\n"] * 2
    return Writer(templates, STATUS_WORDS, values.width, values.words, limit, values.blank)


def colour(pretty: str, puzzle: bytes | bytearray) -> str:
    """Show the clues of drawn grids in bold, and the filled cells in cyan."""
    clues = iter(puzzle)
    pieces = []
    for symbol in pretty:
        if symbol in ".0123456789":
            symbol = f"\033[{1 if next(clues) else 36}m{symbol}\033[0m"
        pieces.append(symbol)
    return "".join(pieces)

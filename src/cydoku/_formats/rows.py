"""One line as a row of a block, however it is spaced, separated, quoted or boxed."""

from __future__ import annotations

import re

from cydoku._formats.fields import split_fields, without_points
from cydoku._formats.symbols import SYMBOLS, count_digits, is_mostly_cells, tokens_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RULE_SYMBOLS = frozenset(" \t-_=+*|:.'~#")


class Row:
    __slots__ = ("is_sound", "line", "spaced", "symbols")

    def __init__(self, line: int, symbols: Sequence[str], spaced: bool = False) -> None:
        self.line = line
        self.symbols = symbols
        self.spaced = spaced  # nine cells with only spaces between them
        self.is_sound = len(symbols) == 9 and SYMBOLS.issuperset(symbols)

    @property
    def repeats(self) -> str | None:
        """The symbol of a row that has only one."""
        return self.symbols[0] if len(set(self.symbols)) == 1 else None


def is_rule(text: str) -> bool:
    """A ruled line. One that could also be a row of blanks is left for its block to decide."""
    if not _RULE_SYMBOLS.issuperset(text) or not set("-_=+*~").intersection(text):
        return False
    symbols = "".join(text.replace("|", " ").split())
    return not (8 <= len(symbols) <= 10 and len(set(symbols)) == 1 and symbols[0] in SYMBOLS)


def read_row(line: int, text: str) -> Row | None:
    """The line as a row, perhaps a damaged one. None if it is something else, like a title."""
    if len(text) == 9 and SYMBOLS.issuperset(text):
        return Row(line, text)
    fields = _sheet_row(text) or _framed_row(text)
    if fields:
        return Row(line, fields)
    tokens = without_points(tokens_of(text.replace("!", "|")))
    symbols = "".join(tokens)
    if not symbols:
        return None
    if len(tokens) >= 9 and len(symbols) > len(tokens) and is_mostly_cells(symbols, 0.75):
        return Row(line, tokens)  # candidates, a number such as 10, or a larger board
    if len(symbols) in (12, 16, 25) and re.fullmatch(r"[\dA-P.]*", symbols) and "." in symbols:
        return Row(line, symbols)  # a larger board, with letters for digits
    if is_mostly_cells(symbols, 0.75) and (count_digits(symbols) or len(symbols) >= 4):
        return Row(line, symbols, spaced=len(symbols) == 9 and text.split() == list(symbols))
    return None


def _sheet_row(text: str) -> list[str] | None:
    """Delimited fields, of which an empty one is a blank."""
    for delimiter in ",;\t":
        if text.count(delimiter) >= 6:
            fields = without_points(split_fields(text.strip("[]() "), delimiter))
            while len(fields) > 9 and not fields[-1]:
                fields.pop()
            if sum(len(field) > 1 for field in fields) <= (count_digits(fields) > 0):
                return fields if is_mostly_cells(fields, 0.75) else None
    return None


def _framed_row(text: str) -> list[str] | None:
    """Cells between bars, where a space is a blank, perhaps after a label for the row."""
    label, *parts = text.split("|")
    if not parts or parts.pop().strip() or len(label.strip()) > 2:
        return None
    parts = [part for part in parts if part]  # Double bars part the boxes.
    if len(parts) == 9:
        return [part.strip() for part in parts]
    if len(parts) != 3:
        return None
    symbols = "".join("".join(parts).split())
    if len(symbols) == 9:
        return list(symbols) if label.strip() else None
    spots = {3: slice(0, 3), 5: slice(0, 5, 2), 7: slice(1, 7, 2), 9: slice(1, 9, 3)}
    if len(set(map(len, parts))) > 1 or len(parts[0]) not in spots:
        return None
    fields = [symbol.strip() for part in parts for symbol in part[spots[len(part)]]]
    return fields if "".join(fields) == symbols else None

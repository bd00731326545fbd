"""The fields of one line, and which of them look like a puzzle."""

from __future__ import annotations

import re

from cydoku._formats.symbols import (
    CELLS,
    DIGITS,
    PENCIL_MARKS,
    Entry,
    count_digits,
    is_mostly_cells,
    is_rounded,
    read_symbols,
    tokens_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PUZZLE_NAMES = ("puzzle", "puzzles", "quizzes", "quiz", "question", "questions")
ANSWER_NAMES = ("solution", "solutions", "answer", "answers")
DELIMITERS = "\t;,| "
_MISSING = ("", "na", "nan", "n/a", "null", "none")
_SHEET_ERRORS = ("#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!")


def is_missing_value(field: str) -> bool:
    return field.lower() in _MISSING or field in _SHEET_ERRORS


def without_points(fields: list[str]) -> list[str]:
    """Cells that pandas or NumPy have written as floats, such as 5.0 or 5.000e+00, as digits."""
    if len(fields) < 9 or sum(len(field) == 1 for field in fields) > 9:
        return fields  # A lone 1.0 after 81 digits is a rating.
    return [
        field[0] if field[1:2] == "." and re.fullmatch(r"\d\.0+([eE]\+?0+)?", field) else field
        for field in fields
    ]


def is_puzzle_sized(token: str) -> bool:
    """Is it a puzzle, give or take some damage? Hashes are shorter or longer, or have no dots."""
    if 70 <= len(token) <= 90 or len(token) == PENCIL_MARKS:
        return count_digits(token) >= 10 or is_puzzle_like(token)
    return is_rounded(token)


def is_puzzle_like(token: str) -> bool:
    """Is it a long run of cells, and not a ruled line?"""
    if len(token) < 30 or not is_mostly_cells(token):
        return False
    return count_digits(token) > 0 or (len(token) >= 70 and token[0] == ".")


def split_fields(text: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        fields = text.split()
    elif '"' in text:
        import csv

        try:
            fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:  # a field beyond the module's size limit
            fields = text.split(delimiter)
    else:
        fields = text.split(delimiter)
    return [field.strip(" \t\"'=") for field in fields]


def read_field(line: int, field: str) -> Entry:
    """A field that is known to hold the puzzle, in one piece or in equal groups."""
    if not field:
        return Entry(line, problem="the puzzle's field is empty")
    groups = tokens_of(field)
    if len(set(map(len, groups))) == 1 and not is_rounded(field):
        field = "".join(groups)
    return read_symbols(line, field)


def _find_spread_cells(text: str, tokens: list[str]) -> Sequence[str] | None:
    """A puzzle written as 81 one-cell fields, or as nine rows or 27 triads on one line."""
    fields = tokens
    for delimiter in DELIMITERS[:3]:
        if text.count(delimiter) >= CELLS // 2:
            fields = split_fields(text.strip("[]() "), delimiter)
    fields = without_points(fields)
    for width in 1, 9, 3:
        fits = [len(field) <= width and (width == 1 or len(field) == width) for field in fields]
        if sum(fits) * width < 0.6 * CELLS:
            continue
        run = fields[fits.index(True) : len(fits) - fits[::-1].index(True)]
        if all(run[:CELLS]) and not any(run[CELLS:]):  # A spreadsheet pads its lines.
            run = run[:CELLS]
        symbols: Sequence[str] = run if width == 1 else "".join(run)
        if is_mostly_cells(symbols) and DIGITS.union("0.").intersection(symbols):
            return symbols if sum(fits) >= 0.8 * len(run) else None
    return None


def find_puzzles(line: int, text: str) -> tuple[Entry, Entry | None] | None:
    """The puzzle of a line under no header, and the grid after it, if there is one."""
    tokens = tokens_of(text)
    sized = [token for token in tokens if is_puzzle_sized(token)]
    if len(text) == CELLS and not sized and text.replace(" ", "").isdigit() and len(tokens) != 9:
        return read_symbols(line, text), None  # Spaces for blanks, which trimming could shift.
    if not sized:
        spread = _find_spread_cells(text, tokens) if len(text) >= CELLS // 2 else None
        if spread and len(spread) == 2 * CELLS:
            return read_symbols(line, spread[:CELLS]), read_symbols(line, spread[CELLS:])
        if spread:
            return read_symbols(line, spread), None
        fragments = [token for token in tokens if is_puzzle_like(token)]
        return (read_symbols(line, max(fragments, key=len)), None) if fragments else None
    puzzle = read_symbols(line, sized[0])
    if puzzle.is_full and len(sized) == 1:  # It may be the solution of a puzzle that was cut.
        for token in tokens[: tokens.index(sized[0])]:
            if is_puzzle_like(token):
                return read_symbols(line, token), puzzle
    return puzzle, read_symbols(line, sized[1]) if len(sized) > 1 else None

"""The input's own table, which travels with its puzzles for `--keep`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from cydoku._core.errors import SudokuError
from cydoku._core.puzzles import Puzzles, view
from cydoku._core.results import Results
from cydoku._io.characters import decode
from cydoku._io.symbols import as_strings
from cydoku._io.table import split_fields

if TYPE_CHECKING:
    from cydoku._io.binary.arrow_rows import ArrowRows

Rows: TypeAlias = "LineRows | ArrowRows"
JSON = "{"  # in place of a delimiter


class LineRows:
    """Each row as the bytes that it was, without its line end."""

    def __init__(self, lines: list[bytes], delimiter: str, header: bytes | None = None) -> None:
        self.lines = lines
        self.delimiter = delimiter
        self.header = header
        self.is_json = delimiter == JSON

    def part(self, start: int, stop: int) -> LineRows:
        return self._with(self.lines[start:stop])

    def take(self, indexes: Sequence[int]) -> LineRows:
        return self._with([self.lines[index] for index in indexes])

    def _with(self, lines: list[bytes]) -> LineRows:
        rows = LineRows(lines, self.delimiter, self.header)
        rows.names = self.names
        return rows

    @cached_property
    def names(self) -> list[str]:
        if self.is_json:
            return list(as_record(self.lines[0]))
        if self.header is None:
            return [f"column_{n}" for n in range(1, len(self._split(self.lines[0])) + 1)]
        return [name.strip() for name in self._split(self.header)]

    def _split(self, line: bytes) -> list[str]:
        return split_fields(line.strip(b"| ") if self.delimiter == "|" else line, self.delimiter)

    def fields(self) -> list[list[Any]]:
        """For another format than their own, in which each must have the same columns."""
        rows, names = [], self.names
        for line in self.lines:
            if self.is_json:
                record = as_record(line)
                row = [record.pop(name, None) for name in names] + list(record)
            else:
                row = self._split(line)
            if len(row) > len(names):
                raise SudokuError(
                    f"a row has more columns than the first, so keep its own format: {line[:60]!r}"
                )
            rows.append(row + [None] * (len(names) - len(row)))
        return rows

    def rewritten(self, puzzles: Puzzles, grids: Results, answers: Results) -> LineRows:
        """With new grids in the places of the puzzles and their answers."""
        assert puzzles.answers
        lines, respell = self.lines[:], _respell if puzzles.geometry.side == 9 else _replace
        old_puzzles, old_answers = as_strings(puzzles), as_strings(puzzles.answers)
        if puzzles.geometry.side != 9:  # An answer has its puzzle's symbols.
            cells = bytearray(bytes(puzzles.answers))
            given = Results(answers.kind, cells, answers.status, answers.valued)
            old_answers = [text or "" for text in _spelled(given, puzzles)]
        for old, new in (old_puzzles, grids), (old_answers, answers):
            texts = zip(old, _spelled(new, puzzles), new.present, strict=True)
            for index, (before, after, has_value) in enumerate(texts):
                is_twice = old_puzzles[index] == old_answers[index]  # perhaps in two forms
                if has_value and (old is old_puzzles or not is_twice):
                    lines[index] = respell(lines[index], before, after or "", is_twice) or b""
                    if not lines[index]:
                        place = puzzles.place(index)
                        raise SudokuError(f"{place}: --keep cannot rewrite a grid in this form")
        return self._with(lines)


def _spelled(grids: Results, puzzles: Puzzles) -> Iterable[str | None]:
    if puzzles.geometry.side == 9:
        return as_strings(view(grids.values))
    from cydoku._io.sizes.writer import values_of

    return values_of(puzzles, grids)


def _replace(line: bytes, before: str, after: str, is_twice: bool) -> bytes | None:
    return line.replace(before.encode(), after.encode()) if before.encode() in line else None


def _respell(line: bytes, before: str, after: str, is_twice: bool) -> bytes | None:
    """Change the cells alone, whatever stands between them."""
    if before.encode() in line and not is_twice:
        return line.replace(
            before.encode(), after.replace(".", "0" if "0" in before else ".").encode()
        )
    for blank in b".0_-*?xX":
        places = [at for at, byte in enumerate(line) if byte == blank or byte in b"123456789"]
        old, new = (
            text.replace("0", ".").replace(".", chr(blank)).encode() for text in (before, after)
        )
        cells = bytes(line[at] for at in places)
        if old in cells:
            changed = bytearray(line)
            for at, byte in zip(places, cells.replace(old, new), strict=True):
                changed[at] = byte
            return bytes(changed)
    return None


def as_record(line: bytes) -> dict[str, Any]:
    """A line that is no object becomes the only member of one."""
    try:
        value = json.loads(decode(line).lstrip("\ufeff"), strict=False)
    except (ValueError, RecursionError):
        value = decode(line)
    return value if isinstance(value, dict) else {"puzzle": value}


def free_names(wanted: list[str], taken: list[str]) -> list[str]:
    """Each name, or else the first of name_2, name_3 and so on that the input does not have."""
    lower = {name.lower() for name in taken}
    return [
        next(
            free
            for n in range(1, len(lower) + 2)
            if (free := f"{name}_{n}" if n > 1 else name) not in lower
        )
        for name in wanted
    ]


def require_same(first: list[str], names: list[str], puzzles: Puzzles) -> None:
    if names != first:
        raise SudokuError(
            f"{puzzles.name}: --keep needs the columns of the first input: {', '.join(first)}"
        )

"""Finds out whether a text is a delimited table, and which line is its header."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from cydoku._files.cursor import Cursor
from cydoku._files.field_names import names_answer, names_puzzle, names_rules
from cydoku._files.fields import numbered_spans
from cydoku._files.formats.delimited import DelimitedLayout, has_grid
from cydoku._files.kept_rows import Table
from cydoku._files.request import ReadRequest
from cydoku._files.rule_fields import Fields
from cydoku._files.rules_in_text import names_a_variant, refuse_labelled_rules
from cydoku._files.text.line_kinds import Line, LineKind
from cydoku._parse.board_spec import BoardSpec
from cydoku._parse.characters import decode, plain

_DELIMITERS = {"auto": ",;\t| ", "csv": ",;", "tsv": "\t", "markdown": "|"}
_FIRST_LINES = 30  # The header is among them.
_SAMPLE_ROWS = 20  # So many rows under it are looked at.
_LIKE_DATA = r"[0-9.]{10}|\dE\+\d\d"  # a piece of a grid, or a grid that a spreadsheet has rounded
_LETTER = r"[^\W\d]"


def open_table(cursor: Cursor, request: ReadRequest, head: bytes) -> DelimitedLayout | None:
    """Return the layout of a text that has a header, or that the user calls a table; or None."""
    lines = head.splitlines(keepends=True)[: 10 * _FIRST_LINES]
    for number, raw in enumerate(lines[:_FIRST_LINES]):
        line = Line(decode(raw), number, 0, request.spec)
        table = _table_under(line, lines[number:], request)
        if (
            not table and line.kind is LineKind.GRIDS and request.says_the_layout()
        ):  # It has no header.
            table = Table(None, _delimiters_of(line, request)[0])
        if table:
            layout = DelimitedLayout(cursor, request, table)
            layout.outer = fields_of_titles(map(decode, lines[:number]), request.spec)
            cursor.advance(sum(map(len, lines[:number])) + len(table.header))
            return layout
        if line.kind is LineKind.GRIDS:
            break
    return None


def fields_of_titles(lines: Iterable[str], spec: BoardSpec) -> Fields:
    """Refuse rules above a header. A title that names a variant counts as a field of each row."""
    fields: Fields = {}
    for number, text in enumerate(lines, 1):
        refuse_labelled_rules(text, spec, number)
        if names_a_variant(text):
            fields["title",] = text
    return fields


def _delimiters_of(line: Line, request: ReadRequest) -> list[str]:
    """Return the delimiters that a line may have, the likeliest first."""
    choices, text = _DELIMITERS[request.format], line.text.strip()
    present = [one for one in choices if one in text]
    return [*sorted(present, key=lambda one: (one == " ", -text.count(one))), choices[0]]


def _table_under(line: Line, lines: list[bytes], request: ReadRequest) -> Table | None:
    """Return the table whose header this line is, or None if it is none."""
    if (
        line.kind in (LineKind.EMPTY, LineKind.SEPARATOR)
        or line.format
        or any(one.cells for one in line.grids)
    ):
        return None
    for delimiter in _delimiters_of(line, request):
        unnamed = Table(None, delimiter, lines[0])
        names = [plain(name).strip() for name in unnamed.fields_of(lines[0])]
        table = Table(names, delimiter, lines[0])
        if delimiter == " " and not all(names_puzzle(one) or names_answer(one) for one in names):
            continue
        if line.kind is LineKind.COMMENT and not any(map(names_puzzle, table.names)):
            continue
        rows = (
            fields for _, fields, _ in DelimitedLayout(Cursor(lines[1:]), request, table).rows()
        )
        if is_header(table.names, filter(None, rows), request):
            return table
    return None


def is_header(names: Sequence[str], rows: Iterable[Sequence[str]], request: ReadRequest) -> bool:
    """Say whether a row names the puzzles' column, or else fits the rows with grids under it.

    "id,puzzle" is a header, and so is "no,board" above "1,56..1...". "Easy puzzles,," is a title.
    """
    if any(re.search(_LIKE_DATA, name) for name in names):
        return False
    columns = request.column, request.answer_column
    wanted = [column.lower() for column in columns if isinstance(column, str)]
    named = [at for at, name in enumerate(names) if names_puzzle(name) or name.lower() in wanted]
    below, spec = [*islice(rows, _SAMPLE_ROWS)], request.spec._replace(is_answer=False)
    alike = [row for row in below if len(row) == len(names)]
    if len(names) == 1:
        is_named = bool(named) or (names[0].isalpha() and names_answer(names[0]))
        return is_named and alike == below and _is_column([row[0] for row in below], spec)
    above_grids = takewhile(lambda row: not has_grid(names, row, spec), below)
    if any(_is_better_header(row, names) for row in above_grids):
        return False
    if named and any(map(names_rules, names)):  # As a title it would be skipped, with its rules.
        return True
    if not any(has_grid(names, row, spec) for row in alike):
        return bool(named) and any(len(row[named[0]].strip()) > 2 for row in alike)
    if named or numbered_spans(tuple(names)):
        return True
    return below[0] is alike[0] and _look_like_headings(names)


def _look_like_headings(names: Sequence[str]) -> bool:
    """Recognise words, and the numbers "0,1" or ",0" that pandas gives to unnamed columns."""
    has_words = any(re.search(_LETTER, name) for name in names)
    return has_words or [*names[-2:]] in (["0", "1"], ["", "0"])


def _is_better_header(row: Sequence[str], above: Sequence[str]) -> bool:
    """Prefer "id,board" to "My puzzles," above it, a title that a sheet has padded."""
    is_fuller = "" in above[1:] and all(re.search(_LETTER, name) for name in row)
    return is_fuller or any(map(names_puzzle, row))


def _is_column(fields: list[str], spec: BoardSpec) -> bool:
    """Say whether whole grids stand under a name such as "Puzzle".

    Above a block's rows, or above lines such as "Solution: ...", that name is a title.
    """
    kinds = [Line(field, 0, 0, spec).kind for field in fields if "\n" not in field]
    has_labels = any(field.strip()[:5].isalpha() and names_answer(field[:12]) for field in fields)
    return 2 * kinds.count(LineKind.ROW) <= len(fields) and not has_labels

"""Records: lines that hold one puzzle among other fields, with or without a header."""

from __future__ import annotations

import re

from cydoku._formats.fields import (
    ANSWER_NAMES,
    DELIMITERS,
    PUZZLE_NAMES,
    find_puzzles,
    is_missing_value,
    is_puzzle_like,
    is_puzzle_sized,
    read_field,
    split_fields,
    without_points,
)
from cydoku._formats.scanner import Pattern
from cydoku._formats.symbols import (
    BLANKS,
    CELLS,
    SYMBOLS,
    Entry,
    count_digits,
    read_symbols,
    tokens_of,
)
from cydoku._outcomes import UnreadableInput


class Table:
    """Where the puzzle stands in each line."""

    def __init__(
        self, delimiter: str, width: int, column: int, answer_column: int = -1, span: int = 1
    ) -> None:
        self.delimiter = delimiter
        self.width = width
        self.column = column
        self.answer_column = answer_column
        self.span = span  # the fields that the puzzle takes
        self.in_use = False  # A line that looks like a header may turn out to be a title.


class Records:
    """Reads the records of one file.

    `column` is a name, a number from 1, or None to go by the header or the content.
    """

    def __init__(self, column: str | int | None, with_answers: bool) -> None:
        self.column = column
        self.with_answers = with_answers
        self.table: Table | None = None  # from a header, or from the column's number
        self.habit: Table | None = None  # without either: how the first record was laid out
        self.pattern: Pattern | None = None  # lets the scanner take lines like the last one

    def read_header(self, text: str) -> bool:
        """Take the line as a header if it names the puzzle's column."""
        if isinstance(self.column, int):
            return False
        wanted = (self.column.lower(),) if self.column else PUZZLE_NAMES
        text = text.lower().lstrip("#")
        if self.column is None and len(text) > 2 * CELLS and self._read_cell_headings(text):
            return True
        if not any(name in text for name in wanted) or any(map(is_puzzle_sized, tokens_of(text))):
            return False
        for delimiter in DELIMITERS:
            names = split_fields(text, delimiter)
            columns = [names.index(name) for name in wanted if name in names]
            answers = [index for index, name in enumerate(names) if name in ANSWER_NAMES]
            if not columns or (len(names) == 1 and delimiter != " "):
                continue
            if delimiter == " " and len(names) > 1 and not (answers or self.column):
                return False  # a title, such as "Puzzle 1"
            if self.table and self.table.in_use and len(names) > 1 and count_digits(text) > 9:
                return False  # a damaged record that happens to hold the word
            others = [index for index in answers if index != columns[0]]
            self.table = Table(delimiter, len(names), columns[0], others[0] if others else -1)
            self.pattern = None
            return True
        return False

    def _read_cell_headings(self, text: str) -> bool:
        """Numbered headings, such as c1 to c81, tell the cells from an index beside them."""
        for delimiter in DELIMITERS:
            first = re.search(
                rf"(?:^|[{delimiter}])\"?([a-z_]*)([01])\"?[{delimiter}]\"?\1\d", text
            )
            if not first or not re.search(rf"{first[1]}{int(first[2]) + CELLS - 1}\b", text):
                continue
            names = split_fields(text, delimiter)
            headings = [f"{first[1]}{int(first[2]) + cell}" for cell in range(CELLS)]
            for column in range(len(names) - CELLS + 1):
                if names[column : column + CELLS] == headings:
                    self.pattern = self.table = None
                    if len(names) > CELLS:
                        self.table = Table(delimiter, len(names), column, span=CELLS)
                    return True
        return False

    def is_unfinished(self, text: str) -> bool:
        """Does the line end inside a quoted field of a table?"""
        if not self.table or self.table.delimiter == " " or text.count('"') % 2 == 0:
            return False
        return len(split_fields(text + self.table.delimiter, self.table.delimiter)) == len(
            split_fields(text, self.table.delimiter)
        )

    def is_whole(self, text: str) -> bool:
        """Has the line a puzzle in the table's column?"""
        if not self.table:
            return False
        fields = split_fields(text, self.table.delimiter)
        return len(fields) > self.table.column and is_puzzle_sized(fields[self.table.column])

    def read(self, line: int, text: str) -> Entry | None:
        """The line's puzzle, damaged or not. None if the line is no record."""
        if self.table is None and isinstance(self.column, int):
            self.table = self._table_around(text, self.column - 1)
        found = self._read_row(line, text, self.table) if self.table else None
        if found is None:
            found = self._read_loose(line, text)
        if found is None:
            return None
        puzzle, answer = found
        if answer and not answer.forbidden:
            puzzle.answer = answer.cells
        return puzzle

    def require_no_column(self) -> None:
        if self.column is not None:
            raise UnreadableInput(f"there is no column {self.column!r}")

    def _table_around(self, text: str, column: int) -> Table | None:
        for delimiter in DELIMITERS:
            fields = split_fields(text, delimiter)
            field = fields[column] if column < len(fields) else ""
            if is_puzzle_sized(field) and len(tokens_of(field)) == 1:
                return Table(delimiter, len(fields), column)
        return None

    def _read_row(self, line: int, text: str, table: Table) -> tuple[Entry, Entry | None] | None:
        fields = split_fields(text, table.delimiter)
        miscount = f"the line has {len(fields)} fields, not {table.width}"
        if table.span == CELLS and len(fields) > 1:
            table.in_use = True
            if len(fields) != table.width:
                return Entry(line, problem=miscount), None
            return read_symbols(line, without_points(fields[table.column :][:CELLS])), None
        field = fields[table.column] if table.column < len(fields) else ""
        puzzle = read_field(line, field)
        if puzzle.problem and not is_puzzle_sized(field):
            if table.width == 1 and not table.in_use and field:
                return None
            if len(fields) < min(table.width, table.column + 2) and not is_puzzle_like(field):
                # Too few fields for a record of this table; and if it holds a puzzle
                # elsewhere, its fields have shifted.
                if not (table.in_use and find_puzzles(line, text)):
                    return None
                puzzle = Entry(line, problem=f"the line has no field {table.column + 1}")
        elif len(fields) > table.width and puzzle.is_full and table.column:
            puzzle = Entry(line, problem=miscount)
        table.in_use = True
        answer_column = table.answer_column
        if answer_column < 0 and self.with_answers:
            later = range(table.column + 1, len(fields))
            answer_column = next((index for index in later if is_puzzle_sized(fields[index])), -1)
        has_answer = self.with_answers and 0 <= answer_column < len(fields)
        if puzzle.problem is None and has_answer == self.with_answers:
            self.pattern = Pattern(
                _blank_of(field), table.delimiter, table.width, table.column, answer_column
            )
        return puzzle, read_field(line, fields[answer_column]) if has_answer else None

    def _read_loose(self, line: int, text: str) -> tuple[Entry, Entry | None] | None:
        found = find_puzzles(line, text)
        if found and not (self.table and self.table.in_use):
            self.require_no_column()
            self.table = None
        if self.habit and (found is None or found[0].is_full):
            fields = split_fields(text, self.habit.delimiter)
            if len(fields) == self.habit.width:
                field = fields[self.habit.column]
                if is_missing_value(field) or SYMBOLS.issuperset(field):
                    return read_field(line, field), found[1] if found else None
        if found and found[0].problem is None and not self.table:
            self._learn_habit(text)
        return found

    def _learn_habit(self, text: str) -> None:
        token = next(filter(is_puzzle_sized, tokens_of(text)), None)
        is_first, self.pattern = self.pattern is None, Pattern(_blank_of(token or ""))
        for delimiter in DELIMITERS[:3] if is_first else "":
            fields = split_fields(text, delimiter)
            if token in fields and len(fields) > 1:
                self.habit = Table(delimiter, len(fields), fields.index(token))


def _blank_of(field: str) -> str:
    blank = next((symbol for symbol in field if symbol in BLANKS), ".")
    return blank if blank.isascii() else "."

"""Sorts the lines of one file into records, rows, documents and what is to be skipped."""

from __future__ import annotations

import re

from cydoku._formats.blocks import Blocks
from cydoku._formats.fields import is_missing_value, is_puzzle_sized
from cydoku._formats.nested import Nested, opens_document
from cydoku._formats.records import Records
from cydoku._formats.rows import is_rule, read_row
from cydoku._formats.symbols import CELLS, Entry, Unreadable, normalize, read_symbols, tokens_of
from cydoku._outcomes import UnreadableInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._formats.scanner import Pattern

LONGEST_LINE = 1 << 20
_OTHER_SECTIONS = ("[state]", "[colours]", "[colors]", "[pencilmarks]", "[solution]")


class Parser:
    """Is fed lines, and adds puzzles to `entries` as soon as they are certain."""

    def __init__(self, column: str | int | None = None, with_answers: bool = False) -> None:
        self.entries: list[Entry] = []
        self.announced: int | None = None  # a leading count
        self._records = Records(column, with_answers)
        self._blocks = Blocks(self.entries)
        self._nested = Nested(self.entries, column)
        self._started = False  # something other than comments and titles has come
        self._has_sections = False
        self._skipping_section = False
        self._unfinished: tuple[int, str] | None = None  # a record with an open quote

    @property
    def pattern(self) -> Pattern | None:
        """What the scanner may take off the parser's hands, if anything."""
        if self._blocks.rows or self._nested.open or self._unfinished or self._skipping_section:
            return None
        return self._nested.pattern or self._records.pattern

    def feed(self, line: int, text: str) -> None:
        text = normalize(text)
        if self._unfinished:
            (start, held), self._unfinished = self._unfinished, None
            # A stray quote must not swallow the records after it.
            if self._records.is_whole(text) or len(held) > LONGEST_LINE // 16:
                self._read_line(start, held)
            else:
                line, text = start, f"{held} {text}"
        if self._nested.open or (not self._records.table and opens_document(text)):
            self._blocks.end()
            self._nested.feed(line, text)
        elif self._records.is_unfinished(text) and not _is_comment(text.strip()):
            self._unfinished = line, text
        else:
            self._read_line(line, text)

    def pause(self) -> None:
        self._blocks.pause()

    def end(self) -> None:
        if self._unfinished:
            self._read_line(*self._unfinished)
            self._unfinished = None
        self._nested.end()
        self._blocks.end()

    def _read_line(self, line: int, text: str) -> None:
        bare = text.strip()
        self._nested.pattern = None
        if bare[:1] == "[" and bare[-1] == "]" and bare[1:-1].replace(" ", "").isalpha():
            self._enter_section(bare.lower())
        elif self._skipping_section:
            pass
        elif _is_comment(bare):
            if not self._started and re.match(r"#\s?\w*[,;\t]\S", bare):
                self._records.read_header(text)
            self._blocks.gap()
        elif not text.strip(" ") or is_rule(bare):
            self._blocks.gap()
        elif not self._started and (count := _count_in(bare)) is not None:
            self.announced, self._started = count, True
        elif bare[:1] == "<" and len(puzzles := _puzzles_in_markup(line, bare)) > 1:
            self._add(puzzles)
        elif not bare.strip(" \t,;\"'") and bare != '""':  # The latter is a record's missing value.
            self._read_row(line, text)
        elif self._records.read_header(text) or bare.rstrip(" \t,;").lower() == "end":
            self._blocks.end()
        elif entry := self._records.read(line, text):
            self._add([entry])
        else:
            self._read_row(line, text)

    def _add(self, records: list[Entry]) -> None:
        self._blocks.end()
        self._started = self._blocks.after_record = True
        self.entries += records

    def _read_row(self, line: int, text: str) -> None:
        row = read_row(line, text)
        if row is None:
            if tokens_of(text):
                self._blocks.end()
            else:
                self._blocks.gap()
            return
        if row.is_sound and row.repeats != "":
            self._started = True
            if not (self._records.table and self._records.table.in_use):
                self._records.require_no_column()
                self._records.table = None  # What looked like a header was a title.
        self._blocks.add(row)

    def _enter_section(self, name: str) -> None:
        self._blocks.end()
        self._has_sections |= name == "[puzzle]"
        self._skipping_section = name != "[puzzle]" and (
            self._has_sections or name in _OTHER_SECTIONS
        )


def _is_comment(bare: str) -> bool:
    """`#12 <puzzle>` is a numbered record, and `#N/A` or `#REF!` a spreadsheet's lost one."""
    if not bare.startswith(("#", "//")):
        return False
    if re.match(r"#\d{1,9}\b", bare):
        return not any(map(is_puzzle_sized, tokens_of(bare)))
    return not is_missing_value(re.split(r"[,;\t]", bare)[0])


def _puzzles_in_markup(line: int, text: str) -> list[Entry]:
    """XML or HTML may have any number on a line. A full grid among them is a solution."""
    entries = [read_symbols(line, token) for token in tokens_of(text) if is_puzzle_sized(token)]
    return [entry for entry in entries if not entry.is_full]


def _count_in(bare: str) -> int | None:
    """A number alone on its line. Eight digits or more are rather a row."""
    number = bare.strip('"')
    return int(number) if len(number) < 8 and number.isascii() and number.isdigit() else None


def parse_one(text: str) -> Entry:
    """The puzzle of a text that should hold exactly one, in any form that a file may have."""
    if isinstance(text, Unreadable):
        return Entry(1, problem=str(text))
    if len(text) == CELLS and not text.strip("0123456789."):
        return read_symbols(1, text)
    if len(text) > LONGEST_LINE:
        return Entry(1, problem="the text is over 1 MB long")
    parser = Parser()
    try:
        for line, content in enumerate(re.split(r"\r\n?|\n", text), 1):
            parser.feed(line, content)
    except UnreadableInput as error:
        return Entry(1, problem=str(error))
    parser.end()
    damaged = [entry for entry in parser.entries if entry.problem]
    if not parser.entries or (damaged and "\n" not in text.strip() and len(text.strip()) <= CELLS):
        # Taken whole, a line gives away even a stray character that would part two fields.
        return read_symbols(1, normalize(text).strip())
    if len(parser.entries) > 1 and not damaged:
        return Entry(1, problem=f"the text holds {len(parser.entries)} puzzles, not one")
    return (damaged or parser.entries)[0]

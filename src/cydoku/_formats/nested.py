"""Puzzles in brackets: JSON, JSON Lines, and lists as Python and NumPy print them.

It goes token by token, so that a document of any size streams and each puzzle has a line.
"""

from __future__ import annotations

import re

from cydoku._formats.blocks import read_block, read_run
from cydoku._formats.fields import (
    ANSWER_NAMES,
    PUZZLE_NAMES,
    is_puzzle_like,
    is_puzzle_sized,
    read_field,
)
from cydoku._formats.rows import Row
from cydoku._formats.scanner import Pattern
from cydoku._formats.symbols import Entry, is_mostly_cells, read_symbols, tokens_of
from cydoku._outcomes import UnreadableInput

_TOKEN = r"""("(?:[^"\\]|\\.)*"|'[^']*'|[][{}]|[^][{}\s,:"'()]+)(\s*:)?"""
_OPENING = r"""\s*\{\s*(?:$|["'])|\s*\[\s*(?:["'{]|null|None|\d\s*,)|[\w \t=(]{0,40}\[\s*(?:\[|$)"""
_MOST_HELD = 1000  # puzzles or cells in one list, while what encloses it is still open
_DEEPEST = 100


def opens_document(text: str) -> bool:
    """Does a document start here? A single row in brackets is an ordinary row."""
    if "[" not in text and "{" not in text:
        return False
    is_one_row = text.count("[") == 1 and "]" in text and len("".join(tokens_of(text))) < 15
    return not is_one_row and bool(re.match(_OPENING, text))


class Frame:
    """An open list or object."""

    def __init__(self, line: int, is_object: bool) -> None:
        self.line = line
        self.is_object = is_object
        self.key = ""  # in an object: the member being read
        self.cells: list[str] = []
        self.rows: list[Row] = []
        self.found: list[tuple[str, Entry]] = []  # each with its member's key
        self.holds_puzzles = False  # a list of whole puzzles, not of cells or rows
        self.holds_objects = False  # its puzzles were picked from objects further in


class Nested:
    def __init__(self, entries: list[Entry], column: str | int | None) -> None:
        self.entries = entries
        self.names = (column.lower(),) if isinstance(column, str) else PUZZLE_NAMES
        self.only_named = column is not None
        self.open: list[Frame] = []
        self.pattern: Pattern | None = None  # for JSON Lines like the last one

    def feed(self, line: int, text: str) -> None:
        starts_here = not self.open
        for token, colon in re.findall(_TOKEN, text):
            if token in ("[", "{"):
                if len(self.open) == _DEEPEST:
                    raise UnreadableInput(f"line {line} is nested over {_DEEPEST} brackets deep")
                self.open.append(Frame(line, token == "{"))
            elif not self.open:
                continue
            elif token in ("]", "}"):
                self._close()
            elif colon:
                self.open[-1].key = token.strip("\"'").lower()
            else:
                self._take_value(line, token.strip("\"'").replace("\\n", " "))
                self.open[-1].key = ""
        self.pattern = None
        if starts_here and text.startswith("{") and text.count("{") == 1:
            self.end()  # A line of JSON Lines that was cut must not swallow the next.
            lead = re.search(rf'"(?:{"|".join(map(re.escape, self.names))})": ?"', text, re.I)
            self.pattern = Pattern(".", lead=lead.group().encode()) if lead else None

    def end(self) -> None:
        while self.open:
            self._close()

    def _take_value(self, line: int, value: str) -> None:
        frame = self.open[-1]
        groups = tokens_of(value)
        whole = "".join(groups)
        if is_puzzle_sized(whole) and is_mostly_cells(whole, 0.5):
            self._add(frame, [read_field(line, value)])
        elif frame.is_object:
            if frame.key in self.names and (self.only_named or not _is_label(value)):
                self._add(frame, [read_field(line, "" if value == "null" else value)])
        elif frame.holds_puzzles or is_puzzle_like(whole):
            self._add(frame, [read_field(line, "" if value in ("null", "None") else value)])
        elif len(whole) > 6 and is_mostly_cells(whole, 0.75):
            frame.rows.append(Row(line, whole))
        elif len(frame.cells) < _MOST_HELD:
            frame.cells.append("" if value in ("null", "None") else value.strip())

    def _add(self, frame: Frame, entries: list[Entry]) -> None:
        if entries and not frame.is_object and not frame.holds_puzzles:
            # What came before in a list of puzzles was meant to be puzzles too.
            entries = [read_field(frame.line, cell) for cell in frame.cells] + entries
            frame.cells, frame.holds_puzzles = [], True
        frame.found += [(frame.key, entry) for entry in entries]
        keys = [outer.key for outer in self.open if outer.is_object]
        if not keys or (len(frame.found) > _MOST_HELD and not frame.is_object):
            if not any(key in ANSWER_NAMES and key not in self.names for key in keys):
                self.entries += [entry for _, entry in frame.found]
            frame.found = []

    def _close(self) -> None:
        frame = self.open.pop()
        parent = self.open[-1] if self.open else None
        entries = self._members(frame) if frame.is_object else [entry for _, entry in frame.found]
        if len(frame.cells) > 25 and is_mostly_cells(frame.cells, 0.75):
            entries.append(read_symbols(frame.line, frame.cells))
        elif frame.cells and parent and not parent.is_object and len(parent.rows) < _MOST_HELD:
            parent.rows.append(Row(frame.line, frame.cells))
        if len(frame.rows) >= 4 or any(row.is_sound for row in frame.rows):
            entries += [read_block(frame.rows)] if len(frame.rows) < 18 else read_run(frame.rows)
        if parent:
            if entries and (frame.is_object or frame.holds_objects):
                parent.holds_objects = True
            self._add(parent, entries)
        else:
            self.entries += entries

    def _members(self, frame: Frame) -> list[Entry]:
        """An object's puzzle is its member of that name; else it may hold any number."""
        puzzles = [entry for key, entry in frame.found if key in self.names]
        answers = [entry for key, entry in frame.found if key in ANSWER_NAMES]
        if not puzzles and (frame.holds_objects or not self.only_named):
            puzzles = [entry for key, entry in frame.found if key not in ANSWER_NAMES]
            if not answers and len(puzzles) == 2 and puzzles[1].is_full:
                answers = [puzzles.pop()]
        for puzzle, answer in zip(puzzles, answers, strict=False):
            puzzle.answer = answer.cells
        return puzzles


def _is_label(value: str) -> bool:
    """Is it a number or a title that merely goes by the key "puzzle" or "question"?"""
    return value != "null" and bool(value) and not (len(value) > 9 and is_mostly_cells(value))

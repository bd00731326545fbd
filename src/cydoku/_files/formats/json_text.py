"""JSON documents and JSON Lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from cydoku._core.errors import ReadingFault
from cydoku._files.cursor import LONGEST_RECORD, Cursor, RecordTooLong, count_lines
from cydoku._files.damage import Damage, has_more_puzzles
from cydoku._files.detect_variants import has_rule_field
from cydoku._files.field_names import names_answer, names_description
from cydoku._files.field_values import grids_in
from cydoku._files.fields import grids_of, traverse
from cydoku._files.json_documents import BETWEEN, Part, parts_of, placed
from cydoku._files.json_literals import Loaded, require_shallow
from cydoku._files.json_scanner import end_of_value
from cydoku._files.kept_rows import JSON, Table
from cydoku._files.layout import Entry, TemplatePattern
from cydoku._files.record_template import LOOKAHEAD
from cydoku._files.records import Record, RecordLayout
from cydoku._files.request import ReadRequest
from cydoku._files.rule_fields import with_outer
from cydoku._files.rules_in_text import has_keyword
from cydoku._files.template_learning import GAPS, gap, has_cells, must_stay
from cydoku._parse.characters import decode, encode

_SMALL_LIST = 1 << 16  # bytes; a longer one is no board, and is read item by item
# A string, perhaps with the colon that makes it a key; or a number.
_SCALAR = re.compile(r'("(?:[^"\\]|\\.)*")(\s*:)?|-?\d[\d.eE+-]*')
# It matches `{`, `int board[9][9] = {` and `array([`, but not `Puzzle [easy]`.
_START = re.compile(
    r"""(?x) \s* (?: [\w\[\] ]{1,40} = \s* )?  # an assignment
    ( (?: [\w.]{1,20} \( )? [\[{] )"""
)
_KEY_OUTSIDE_OBJECT = re.compile(rb"""[\s,]*["']?\w+["']?\s*:""")  # as in `, "rules":`
# What may stand before a value. It matches comments, and `int board[9][9] = `.
_BEFORE_VALUE = re.compile(
    rb"""(?x) (?: [^\[{\#/]+ | (?:\#|//)[^\n]*\n | /
    | \[\d*\] (?=[\[\d\] ]{0,20}=)  # the dimensions of an array in C
    )*"""
)
_FLAT_LIST = r"""\[[\d\s,.'"-]{1,100}\],?"""


def open_json(cursor: Cursor, request: ReadRequest, head: bytes) -> JsonLayout | None:
    """Return the layout of a text that is JSON or JSON Lines, or else None."""
    format: str | None = request.format
    if format == "auto":
        format = _format_of(head, cursor.is_paused(len(head)))
    return JsonLayout(cursor, request, is_by_line=format == "jsonl") if format else None


def _format_of(head: bytes, is_paused: bool) -> str | None:
    """Return "jsonl" if the first lines are a value each, "json" for one value, or else None."""
    text = decode(head[:_SMALL_LIST]).replace("\r", "\n")
    lines = [line.rstrip() for line in text.split("\n") if not re.match(r"\s*(#|//|$)", line)]
    first, second, *_ = *lines, "", ""
    if not (start := _START.match(first)) or _is_no_value(first[start.start(1) :]):
        # Under a title or in a fence, plain puzzles can be read as text; rules cannot.
        has_value = any(line.lstrip().startswith(("{", "[{")) for line in lines)
        return "json" if has_value and has_rule_field(text, as_list=True) else None
    if start[0] != start[1]:  # indented, or assigned to a name
        return "json"
    is_closed = first.endswith(("}", "]")) and end_of_value(bytearray(encode(first)), 0)[0] > 0
    is_repeated = second[:1] == first[:1] or (is_paused and not second)
    are_objects = first.startswith('{"') and second.startswith('{"')
    return "jsonl" if are_objects or (is_closed and is_repeated) else "json"


def _is_no_value(line: str) -> bool:
    """Recognise `[Puzzle]`, a section of a .sdk file, and `[5, 6, 0],`, one row of a board."""
    is_flat = re.fullmatch(_FLAT_LIST, line)
    is_row = is_flat and not re.search(r"[\d.]{4}", line)
    return bool(is_row or re.match(r"\[[A-Za-z ]+\]$", line))


def _length_of(pattern: re.Pattern[bytes], cursor: Cursor) -> int:
    found = pattern.match(cursor.data, cursor.at)
    return found.end() - cursor.at if found else 0


def _values_on(line: bytearray) -> list[bytearray]:
    """Split a line such as `{"id": 1}{"id": 2}`, as joined files have it; or keep it whole."""
    opening, values, at = line.lstrip()[:1], [], len(line) - len(line.lstrip())
    while bytes(opening) in (b"{", b"[") and line[at : at + 1] == opening:
        end = end_of_value(line, at)[0]
        values.append(line[at:end] if end > 0 else line[at:].rstrip())
        between = BETWEEN.match(line, end) if end > 0 else None
        at = between.end() if between else len(line)
    return values if at == len(line) else [line]


def _has_structure(text: bytearray) -> bool:
    return b'"' in text or b"," in text


class JsonLayout(RecordLayout):
    """The records of JSON Lines, or of a document whose outermost list is read item by item."""

    def __init__(self, cursor: Cursor, request: ReadRequest, is_by_line: bool) -> None:
        super().__init__(cursor, request)
        self.table = Table(None, JSON)
        self.input_format = "jsonl" if is_by_line else "json"
        self._is_by_line = is_by_line
        self._is_between_items = is_by_line
        self._is_out_of_step = False  # After a damaged object, an item may be a piece of that.
        self.may_have_rules_below = not is_by_line

    def is_between_entries(self) -> bool:
        return super().is_between_entries() and self._is_between_items

    def records(self) -> Iterator[Record | None]:
        try:
            yield from self._lines() if self._is_by_line else self._document()
        except ReadingFault as fault:
            self.cursor.fault = self.cursor.fault or fault

    def _lines(self) -> Iterator[Record | None]:
        """Yield the records of JSON Lines. Comments and separator lines are passed over."""
        while raw := self.cursor.line_at():
            line = self.cursor.line
            self.cursor.advance(len(raw), 1)
            if raw.lstrip().startswith((b"#", b"//")) or not raw.strip(b"-=, \t\r\n\x1a"):
                yield None
            elif len(values := _values_on(raw)) > 1:
                for value in values:
                    for record in self._records_in(value + b"\n", b"", line, is_item=True):
                        self._is_between_items = value is values[-1]
                        yield record._replace(text=b"")
            else:
                yield from self._records_in(raw, b"", line, is_item=True)

    def _document(self) -> Iterator[Record | None]:
        """Yield the records of each value, but not the full grids of `solutions = [...]`."""
        cursor = self.cursor
        while (label := self._skip_to_value()) is not None:
            line, is_list = cursor.line, cursor.peek(0, 1) == b"["
            size = self._size_of_value(0, _SMALL_LIST if is_list else None)
            if size < 0 and is_list:
                yield from self._items()
            elif size < 0:
                raise ReadingFault(f"the JSON that opens on line {line} is cut off")
            else:
                raw = cursor.peek(0, size)
                cursor.advance(size)
                records = self._records_in(raw, b"", line, is_item=False)
                yield from filter(self._has_puzzle, records) if names_answer(label) else records

    def _has_puzzle(self, record: Record) -> bool:
        grids = [grid for value in record.fields.values() for grid in grids_of(value, self.spec)]
        return not all(grid.is_full for grid in grids)

    def _skip_to_value(self) -> str | None:
        """Move to the next list or object, and return what stood before it; None at the end."""
        cursor = self.cursor
        while True:
            size = _length_of(_BEFORE_VALUE, cursor)
            is_found = bytes(cursor.peek(size, size + 1)) in (b"[", b"{")
            if is_found or size > LONGEST_RECORD or not cursor.more():
                break
        before, line = decode(cursor.peek(0, size)), cursor.line
        cursor.advance(size)
        if size > LONGEST_RECORD or grids_in(before, self.spec):
            raise ReadingFault("a grid stands outside the JSON; try --input-format text", line)
        return before if is_found else None

    def _size_of_value(self, start: int, longest: int | None) -> int:
        """Return the bytes from the cursor to the end of the value at `start`.

        Return -1 if that value is cut off, or longer than `longest`.
        """
        cursor = self.cursor
        while True:
            end, depth = end_of_value(cursor.data, cursor.at + start)
            require_shallow(depth, cursor.line)
            if end >= 0:
                return end - cursor.at if not longest or end - cursor.at - start <= longest else -1
            if cursor.left() > LONGEST_RECORD and not _has_structure(cursor.data[-LONGEST_RECORD:]):
                raise RecordTooLong("value", cursor.line)
            wanted = cursor.left() * 2  # Or scanning it again and again would take for ever.
            if (longest and cursor.left() - start > longest) or not cursor.more():
                return -1
            cursor.fill(min(wanted, longest or wanted))

    def _items(self) -> Iterator[Record | None]:
        """Yield the records of a long list, one item at a time."""
        cursor, opening_line = self.cursor, self.cursor.line
        cursor.advance(1)
        while True:
            start = _length_of(BETWEEN, cursor)
            if start == cursor.left() and start < LONGEST_RECORD and cursor.more():
                continue
            if cursor.peek(start, start + 1) == b"]":
                self._is_between_items = False
                return cursor.advance(start + 1)
            if (size := self._size_of_value(start, LONGEST_RECORD)) < 0:
                if cursor.left() > LONGEST_RECORD:
                    raise RecordTooLong("item", cursor.line)
                raise ReadingFault(f"the JSON that opens on line {opening_line} is cut off")
            before, raw = cursor.peek(0, start), cursor.peek(start, max(size, start + 1))
            line = cursor.line + count_lines(before)
            cursor.advance(start + len(raw))
            yield from self._records_in(raw, bytes(before), line, is_item=True)

    def _records_in(
        self, raw: bytearray, before: bytes, line: int, is_item: bool
    ) -> Iterator[Record]:
        """Yield the records of one value.

        before: the comma and the space since the last value, which a record template must match.
        """
        loaded = Loaded(raw, line)
        damage = self._damage_of(raw, loaded)
        if (parts := parts_of(loaded.value, is_item, self.spec)) is None:
            self._is_between_items = is_item
            yield self._as_record(loaded, raw, before, line)._replace(damage=damage)
        else:
            self._is_between_items = False
            records = self._records_among(raw, line, loaded.value, parts)
            yield from self._accounted_for([*records], damage, line) if damage else records

    def _as_record(self, loaded: Loaded, raw: bytearray, before: bytes, line: int) -> Record:
        is_one_line = self._is_by_line or (loaded.is_proper and count_lines(raw) == 0)
        is_faulty = self._is_by_line and not loaded.is_proper
        return Record(
            line,
            dict(traverse(loaded.value)),
            self._row_of(loaded.value, bytes(raw) if is_one_line else None),
            text=before + raw if loaded.is_proper else b"",
            first_line=line - count_lines(before),
            fault="the line is cut off or damaged" if is_faulty else "",
        )

    def _damage_of(self, raw: bytearray, loaded: Loaded) -> Damage | None:
        """Describe a value that could not be taken apart cleanly, or return None."""
        is_object = isinstance(loaded.value, dict)
        outside = "" if self._is_by_line else self._members_outside()
        if loaded.is_damaged or outside:
            self._is_out_of_step |= raw.startswith(b"{") and not self._is_by_line
            is_fragment = not is_object and not isinstance(loaded.value, list)
            return Damage(decode(raw) + outside, could_lack_rules=loaded.is_cut or is_fragment)
        if self._is_out_of_step and not is_object:
            return Damage("", could_lack_rules=True)
        return None

    def _members_outside(self) -> str:
        """Return the start of what follows a value, if a brace has closed that too early."""
        self.cursor.fill(LOOKAHEAD)
        following = self.cursor.peek(0, LOOKAHEAD)
        return decode(following) if _KEY_OUTSIDE_OBJECT.match(following) else ""

    def _accounted_for(self, records: list[Record], damage: Damage, line: int) -> Iterator[Record]:
        """Give the records of a damaged value, and one more if they lack any of its puzzles."""
        has_rules = damage.could_lack_rules or has_keyword(damage.text)
        for record in records:
            yield record._replace(damage=Damage("", could_lack_rules=True)) if has_rules else record
        if has_more_puzzles(damage.text, self.spec, sum(map(self._has_puzzle, records))):
            fault = "the JSON is damaged, and a puzzle in it cannot be read"
            yield Record(line, {}, self._row_of(None, None), fault=fault)

    def _records_among(
        self, raw: bytearray, line: int, value: Any, parts: list[Part]
    ) -> Iterator[Record]:
        """Yield the records within a value's parts, each with its line and the rules round it."""
        counted = 0
        waiting = [placed(raw, len(raw) - len(raw.lstrip()), value, parts, {})]
        while waiting:
            for start, part, is_item, rules in waiting[-1]:
                if (inner := parts_of(part, is_item, self.spec)) is not None:
                    waiting.append(placed(raw, start, part, inner, rules))
                    break
                line += count_lines(raw[counted:start]) - count_lines(raw[start:counted])
                counted = start
                yield Record(
                    line, with_outer(dict(traverse(part)), rules), self._row_of(part, None)
                )
            else:
                waiting.pop()

    def _row_of(self, value: Any, raw: bytes | None) -> bytes | None:
        """Return what `--keep` keeps of a value: its own text, or else JSON on one line."""
        if not self.request.keeps_rows:
            return None
        return raw or encode(json.dumps(value, ensure_ascii=False) + "\n")

    def pattern_of(self, text: str, entry: Entry) -> TemplatePattern | None:
        """Let strings and numbers vary; but not keys, roles, or what could be rules."""
        is_listed = not self.choice or any(isinstance(key, int) for key in self.choice.puzzle)
        is_ended = text.endswith(("\r", "\n") if self._is_by_line else ('"', "]", "}"))
        if is_listed or not is_ended or (self.request.keeps_rows and not self._is_by_line):
            return None
        key = ""  # the last one

        def varied(scalar: re.Match[str]) -> str:
            nonlocal key
            key = scalar[1][1:-1] if scalar[2] else key
            matters = key in ("role", "from") or must_stay(key, scalar[0], entry.grid)
            if scalar[2] or scalar[0] == '""' or has_cells(scalar[0]) or matters:
                return scalar[0]
            if not scalar[1]:
                return GAPS[1]
            return f'"{GAPS[2] if names_description(key) else GAPS[0]}"'

        gaps = [gap('"', " ", "\\\\"), gap("^0-9.eE+-"), gap('"', " ", "\\\\", is_watched=True)]
        return TemplatePattern(_SCALAR.sub(varied, text), gaps)

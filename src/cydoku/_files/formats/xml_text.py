"""XML. An element's attributes and plain children are the fields of a record."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from xml.parsers import expat

from cydoku._core.errors import NoPuzzles, ReadingFault
from cydoku._files.cursor import LONGEST_RECORD, Cursor, RecordTooLong
from cydoku._files.field_names import names_rules
from cydoku._files.kept_rows import NO_ROWS
from cydoku._files.records import Record, RecordLayout
from cydoku._files.request import ReadRequest
from cydoku._files.rule_fields import Fields, rule_fields, with_outer
from cydoku._parse.characters import decode

# expat may wait for twice the text of an unfinished element before it looks at that again.
_LONGEST_UNPARSED = 2 * LONGEST_RECORD + (1 << 17)


def open_xml(cursor: Cursor, request: ReadRequest, head: bytes) -> XmlLayout | None:
    """Return the layout of a text that starts as well-formed XML, or else None."""
    if request.format != "xml":
        try:
            expat.ParserCreate("utf-8").Parse(decode(head).lstrip().encode(errors="replace"), False)
        except expat.ExpatError:
            return None
    return XmlLayout(cursor, request)


class _Element:
    """An open element. One that is plain has only text, and becomes a field of its parent."""

    def __init__(self, tag: str, attributes: dict[str, str], line: int, rules: Fields) -> None:
        """Give as `rules` the fields about rules that stand round the element."""
        self.tag, self.line = tag, line
        self.fields: Fields = {(name,): value for name, value in attributes.items()}
        self.rules = with_outer(rule_fields(self.fields), rules)
        self.text = ""
        longest = max(map(len, attributes.values()), default=0)
        self.is_plain = "data" not in attributes and longest < 10

    def as_record(self) -> Record:
        return Record(self.line, with_outer(self.fields, self.rules), is_due=False)


class XmlLayout(RecordLayout):
    """The records of XML, such as `<game data="..."/>` or `<game><puzzle>...</puzzle></game>`."""

    input_format = "xml"

    def records(self) -> Iterator[Record | None]:
        if self.request.keeps_rows:
            raise ReadingFault(NO_ROWS)
        cursor, self._parser = self.cursor, self._new_parser()
        self._open, self._done = [_Element("", {}, 1, {})], list[Record]()
        has_prolog = self._skip_to_first_tag()
        self._skipped_lines = cursor.line - 1
        # Within a root of our own, several roots do no harm.
        opening, closing = (b"", b"") if has_prolog else (b"<_>", b"</_>")
        # Text in a legacy encoding can only be a title or the like, so it need not stay legible.
        decoder, fed = codecs.getincrementaldecoder("utf-8")("replace"), len(opening)
        try:
            self._parser.Parse(opening, False)
            while cursor.left() or cursor.more():
                raw = cursor.peek(0, 1 << 16)
                cursor.advance(len(raw))
                piece = decoder.decode(raw).replace("\x1a", "").encode()
                fed += len(piece)
                self._parser.Parse(piece, False)
                yield from self._take_done()
                if fed - self._parser.CurrentByteIndex > _LONGEST_UNPARSED:
                    raise RecordTooLong("element", self._line())
            self._finish(closing)
        except expat.ExpatError as error:
            cause = f"the XML is malformed: {expat.ErrorString(error.code)}"
            cursor.fault = cursor.fault or ReadingFault(cause, self._line())
        except ReadingFault as fault:
            cursor.fault = cursor.fault or fault
        yield from self._take_done()

    def _new_parser(self) -> expat.XMLParserType:
        parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._refuse
        return parser

    def _skip_to_first_tag(self) -> bool:
        """Move past any title, and say whether the XML has a prolog."""
        cursor = self.cursor
        while (line := cursor.line_at()) and b"<" not in line:
            cursor.advance(len(line), 1)
        cursor.advance(max(line.find(b"<"), 0), 0)
        return line.lstrip().startswith(b"<?xml") or b"<!DOCTYPE" in cursor.peek(0, 999)

    def _finish(self, closing: bytes) -> None:
        """Tell expat of the end. From version 2.6 on, it may hold back elements until then."""
        try:
            self._parser.Parse(closing, True)
        except expat.ExpatError as error:
            cause = f"the XML is cut off or malformed: {expat.ErrorString(error.code)}"
            raise ReadingFault(cause, self._line()) from None
        self._done += [element.as_record() for element in self._open if element.fields]

    def _take_done(self) -> list[Record]:
        done, self._done = self._done, []
        return done

    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._skipped_lines

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if sum(map(len, attributes.values())) > LONGEST_RECORD:
            raise RecordTooLong("element", self._line())
        self._open[-1].is_plain = False
        self._open.append(_Element(tag, attributes, self._line(), self._open[-1].rules))

    def _text(self, text: str) -> None:
        element = self._open[-1]
        element.text += text if element.text or text.strip() else ""
        if len(element.text) > LONGEST_RECORD:
            raise RecordTooLong("element", element.line)

    def _end(self, tag: str) -> None:
        """Close an element: it is its parent's rules, one of its fields, or a record of its own."""
        element, parent = self._open.pop(), self._open[-1]
        if names_rules(tag):
            parent.fields[tag,] = parent.rules[tag,] = element.text or not element.is_plain
        elif element.is_plain and (element.text or not element.fields):
            path = (tag, len(parent.fields)) if tag in ("td", "th") else (tag,)
            if path in parent.fields:  # as in a list of puzzles
                self._done.append(parent.as_record())
                parent.fields = {}
            if not any(len(str(value)) > 15 for value in parent.fields.values()):
                parent.line = element.line  # that of its first long field, which may be the puzzle
            parent.fields[path] = element.text
            parent.rules |= rule_fields({path: element.text})
        elif element.fields or element.text:
            element.fields |= {(tag,): element.text} if element.text else {}
            self._done.append(element.as_record())

    def _refuse(self, *declaration: object) -> None:
        """Refuse an entity, which could expand without bounds or read another file."""
        raise ReadingFault("the XML declares an entity", self._line())

    def explain_lack_of_puzzles(self, first: list[Record]) -> None:
        values = [value for record in first for value in record.fields.values()]
        if sum(len(str(value).strip()) == 1 for value in values) > 3:
            raise NoPuzzles("no puzzles found: an attribute or a text must hold all 81 cells")

"""The XML layout: a puzzle is an attribute or the text of an element."""

from __future__ import annotations

import codecs
from xml.parsers import expat

from cydoku._core.errors import UnreadableInput
from cydoku._io.collector import LABELS, Collector
from cydoku._io.names import PUZZLE_NAMES, names_answer
from cydoku._io.records import Finder
from cydoku._io.source import LONGEST_RECORD, RecordTooLong


class XmlReader:
    takes_pieces = True

    def __init__(self, collector: Collector) -> None:
        column = collector.request.column
        self._collector = collector
        self._column = column.lower() if isinstance(column, str) else None
        self._finder = Finder(collector)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.EntityDeclHandler = self._refuse_entity
        self._closing: str | None = None  # of the root that we put round a fragment
        self._unheard = 0  # bytes since the last tag
        self._text: list[str] = []
        self._line = 1  # where the text starts
        self._is_leaf = False
        self._depth = 0
        self._attributes = {"game": "data"}  # for each tag, where it has held its puzzle
        self._tag: str | None = None  # the first whose text was a puzzle

    def feed(self, piece: bytes) -> None:
        text = self._decoder.decode(piece).replace("\x1a", "")
        if self._closing is None:
            text = _with_root(text)
            self._closing = "</_>" if text.startswith("<_>") else ""
        self._unheard += len(piece)
        self._parse(text, False)
        if self._unheard > LONGEST_RECORD:
            raise RecordTooLong("element")

    def pause(self) -> None:
        pass

    def finish(self) -> None:
        self._parse(self._closing or "", True)
        self._finder.finish()

    def _parse(self, text: str, is_last: bool) -> None:
        try:
            self._parser.Parse(text, is_last)
        except expat.ExpatError as error:
            fault = "is cut off" if is_last else f"is malformed ({error})"
            raise UnreadableInput(f"the XML {fault}") from None

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._take_text(tag, False)
        self._depth += tag != "_"
        if attributes and not names_answer(tag):
            key = self._finder.add_record(attributes, self._line, self._attributes.get(tag))
            if key is not None:
                self._attributes.setdefault(tag, key)
                return
        self._is_leaf = True

    def _characters(self, text: str) -> None:
        self._text.append(text)

    def _end(self, tag: str) -> None:
        self._take_text(tag, self._is_leaf)
        self._depth -= 1

    def _take_text(self, tag: str, is_leaf: bool) -> None:
        text, line = "".join(self._text), self._line
        self._text, self._unheard, self._is_leaf = [], 0, False
        self._collector.line = self._line = self._parser.CurrentLineNumber
        if not (is_leaf or text.strip()) or self._column not in (None, tag.lower()):
            return
        # A full grid after an open one is its answer, unless both are items of the root's list.
        label = "none" if self._column or (tag == self._tag and self._depth <= 2) else "perhaps"
        if is_leaf and names_answer(tag) and not self._column:
            label = "answer"
        is_cut = tag == self._tag and ".." in text and not text.strip(" \n.0123456789")
        is_named = is_leaf and (is_cut or tag.lower() in (self._column, PUZZLE_NAMES[0]))
        if self._finder.add_text(text, line, is_named, LABELS[label]) and label != "answer":
            self._tag = self._tag or tag

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise UnreadableInput(f"the XML declares an entity, {name!r}, and those are not read")


def _with_root(start: str) -> str:
    """Without a prolog, there may be any number of elements."""
    return start.lstrip() if start.lstrip().startswith(("<?", "<!")) else f"<_>{start}"


def is_well_formed(head: bytes) -> bool:
    """As far as it goes. Other markup, such as most HTML, is read as text."""
    try:
        expat.ParserCreate().Parse(_with_root(head.decode(errors="replace").replace("\x1a", "")))
    except expat.ExpatError:
        return False
    return True

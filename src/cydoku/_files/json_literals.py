"""JSON, and lists as Python, NumPy, JavaScript and C print them."""

from __future__ import annotations

import json
import re
from typing import Any

from cydoku._core.errors import ReadingFault
from cydoku._files.json_scanner import end_of_value
from cydoku._parse.characters import decode, plain

DEEPEST_NESTING = 100
# It splits `array([[5, None], ['a', 3]], dtype=uint8)  # easy` into its parts.
_TOKEN = r"""(?x)
      \#.* | //.*                                 # a comment
    | \b (?:dtype|shape) = (?:\(.*?\)|[^,)]*)     # what NumPy prints after the values
    | (?P<call> [\w.]+\( )
    | (?P<mark> [][{}():,] )
    | (?P<string> "(?:[^"\\\n]|\\.)*"? | '(?:[^'\\\n]|\\.)*'? )
    | (?P<word> [^][{}():,\s"']+ )
"""
_CLOSERS = {"[": "]", "{": "}", "(": ")", "call": ")"}
_COLON = object()
_MANGLED_NUMBER = re.compile(r"0\d|\d\d?\.")  # One changed character makes "15" into "05" or "1.".
_WORDS = {"null": None, "none": None, "nan": None, "true": True, "false": False}


class Loaded:
    """A value, as far as it could be made out, and what was wrong with its text."""

    value: Any = None
    is_proper = True  # It is JSON, and not only a literal of some language.
    is_damaged = False  # Some of the text is not in the value, or in another place than meant.
    is_cut = False  # Some bracket is never closed.

    def __init__(self, raw: bytes | bytearray, line: int = 0) -> None:
        """Parse a text as JSON, or else as a literal. `line` is for the error if it is too deep."""
        if raw.count(b"[") + raw.count(b"{") + raw.count(b"(") > DEEPEST_NESTING:
            require_shallow(end_of_value(bytearray(raw).lstrip(), 0)[1], line)
        try:
            self.value = json.loads(decode(raw), strict=False, object_pairs_hook=self._as_object)
        except ValueError:
            self.is_proper = False
            self.value = self._load_loosely(plain(decode(raw)).rstrip("; \t\r\n"))

    def _as_object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members = dict(pairs)
        if len(members) < len(pairs):  # Of a key that is there twice, one value is lost.
            self.is_damaged = True
        return members

    def _load_loosely(self, text: str) -> Any:
        """Parse a literal, whose lists need no commas. What is open at the end is closed."""
        self._open: list[tuple[list[Any], str]] = [
            ([], "call")
        ]  # the items and the opening bracket
        self._after_comma = -1  # the place in its list of the last item that followed a comma
        for token in re.finditer(_TOKEN, text):
            self._take(token.lastgroup, token[0])
            require_shallow(len(self._open) - 1, 0)
        while len(self._open) > 1:
            self.is_damaged = self.is_cut = True
            self._close_innermost()
        return self._close(*self._open[0])

    def _take(self, kind: str | None, word: str) -> None:
        """Add one token to the innermost open list, and note any sign of damage."""
        items, opener = self._open[-1]
        if kind == "call" or word in "[{(":
            self._open.append(([], "call" if kind == "call" else word))
        elif word in "]})":
            # In an object, a last comma may have taken the place of a number's last digit.
            self.is_damaged |= word == "}" and self._after_comma == len(items)
            self._after_comma = -1
            self.is_damaged |= len(self._open) == 1 or word != _CLOSERS[opener]
            if len(self._open) > 1:
                self._close_innermost()
        elif word == ",":
            self.is_damaged |= items[-1:] == [_COLON]
            self._after_comma = len(items)
        elif word == ":":
            self.is_damaged |= len(items) - 1 not in (0, self._after_comma)
            items.append(_COLON)
        elif kind == "string":
            self.is_damaged |= len(word) < 2 or word[-1] != word[0]
            items.append(_string_of(word))
        elif kind == "word":
            self.is_damaged |= _MANGLED_NUMBER.fullmatch(word) is not None
            items.append(_scalar_of(word))

    def _close_innermost(self) -> None:
        closed = self._close(*self._open.pop())
        self._open[-1][0].append(closed)

    def _close(self, items: list[Any], opener: str) -> Any:
        """Return the list, object or call's argument that some items make."""
        colons = [at for at, item in enumerate(items[1:-1], 1) if item is _COLON]
        values = [item for item in items if item is not _COLON]
        if colons and opener == "{":
            self.is_damaged |= colons != [*range(1, len(items), 3)] or len(items) % 3 != 0
            keys = [at - 1 for at in colons if items[at + 1] is not _COLON]
            return self._as_object([(str(items[at]), items[at + 2]) for at in keys])
        self.is_damaged |= len(values) < len(items)
        if opener == "call":  # such as `array([1, 2])`, whose first argument is the value
            self.is_damaged |= len(values) > 1
            return values[0] if values else None
        return values


def require_shallow(depth: int, line: int) -> None:
    if depth > DEEPEST_NESTING + 1:
        raise ReadingFault(f"brackets are nested over {DEEPEST_NESTING} deep", line)


def _string_of(quoted: str) -> str:
    inside = quoted[1:].removesuffix(quoted[0])
    return inside.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t")


def _scalar_of(word: str) -> Any:
    """Return a cell such as "5." or "null" as its value, and any other word as it is."""
    if re.fullmatch(r"-?\d{1,2}\.?0*", word) and len(word.partition(".")[0]) < 4:
        return int(float(word))
    return _WORDS.get(word.lower(), word)

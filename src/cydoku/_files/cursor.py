"""A place in a text that arrives in pieces, as UTF-8."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from cydoku._core.errors import ReadingFault

LONGEST_RECORD = 1 << 20
_FEW_LINES = 512  # bytes
_LINE_END = re.compile(rb"\r\n?|\n")
_SHORT_LINE = re.compile(rb"[^\r\n]{0,1000}(?:\r\n?|\n)")


class RecordTooLong(ReadingFault):
    def __init__(self, what: str, line: int = 0) -> None:
        super().__init__(f"the {what} is over 1 MB long", line)


class Cursor:
    """A buffer on a text. A fault looks like the end, so that what came before it is read first.

    No piece may end between the two bytes of a CR LF.
    """

    def __init__(self, pieces: Iterable[bytes], would_wait: Callable[[], bool] = bool) -> None:
        self.data = bytearray()
        self.at = 0
        self.line = 1
        self.is_over = False  # All pieces have come.
        self.fault: Exception | None = None
        self._pieces = iter(pieces)
        self._would_wait = would_wait

    def left(self) -> int:
        """Return the number of bytes at hand after the cursor."""
        return len(self.data) - self.at

    def is_paused(self, ahead: int = 0) -> bool:
        """Say whether reading so far ahead would have to wait for whoever writes the text."""
        return len(self.data) - self.at <= ahead and not self.is_over and self._would_wait()

    def more(self) -> bool:
        """Take in a piece, and say whether there was one.

        Places in `data` change; those that count from `at` do not.
        """
        try:
            piece = None if self.is_over else next(self._pieces, None)
        except (ReadingFault, OSError) as fault:
            piece, self.fault = None, fault
        self.is_over = piece is None
        if piece is not None:
            del self.data[: self.at]
            self.data += piece
            self.at = 0
        return not self.is_over

    def fill(self, size: int) -> None:
        """Have so many bytes at hand, as far as that needs no waiting."""
        while self.left() < size and not self.is_paused(size) and self.more():
            pass

    def peek(self, start: int, stop: int) -> bytearray:
        """Return a range of the bytes at hand, counted from the cursor."""
        return self.data[self.at + start : self.at + stop]

    def line_at(self, start: int = 0) -> bytearray:
        """Return the line so many bytes ahead, with its end.

        It is empty if there is none, or only one that a fault has cut.
        """
        if line := _SHORT_LINE.match(self.data, self.at + start):
            return self.data[self.at + start : line.end()]
        searched = start
        while not (end := _LINE_END.search(self.data, self.at + searched)):
            searched = self.left()
            if searched - start > LONGEST_RECORD or not self.more():
                break
        if (end.start() - self.at if end else searched) - start > LONGEST_RECORD:
            self.fault = RecordTooLong("line", self.line + count_lines(self.peek(0, start)))
            del self.data[self.at + start :]
            end, self.is_over = None, True
        if end:
            return self.peek(start, end.end() - self.at)
        return bytearray() if self.fault else self.peek(start, searched)

    def lines_at(self, start: int) -> list[bytearray]:
        """Return that line and a few more that are at hand, which is faster than one by one."""
        lines = self.peek(start, start + _FEW_LINES).splitlines(keepends=True)[:-1]
        return lines or [*filter(None, [self.line_at(start)])]

    def advance(self, size: int, lines: int | None = None) -> None:
        """Move the cursor over so many bytes, whose lines are counted unless they are given."""
        self.line += count_lines(self.peek(0, size)) if lines is None else lines
        self.at += size


def count_lines(text: bytes | bytearray) -> int:
    return text.count(b"\n") or text.count(b"\r")

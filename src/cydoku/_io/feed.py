"""Feeds text to the reader of its layout, and hands on what that collects, in chunks."""

from __future__ import annotations

from itertools import chain
from time import monotonic

from cydoku._core.errors import NoPuzzles, UnreadableInput
from cydoku._io.collector import Collector
from cydoku._io.layouts import choose_layout
from cydoku._io.source import RecordTooLong, whole_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cydoku._core.puzzles import Puzzles
    from cydoku._io.keeper import Keeper
    from cydoku._io.layouts import Layout
    from cydoku._io.request import Request
    from cydoku._io.source import Pieces

HEAD_SIZE = 1 << 18  # The layout depends on no more than so many bytes.
LONGEST_WAIT = 0.2  # seconds that a puzzle may wait for its chunk to fill
# Text has no control characters but tab, line ends, form feed, Ctrl-Z and escape.
_NOT_TEXT = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))


class Feed:
    """An error is raised only after all puzzles before it have been given."""

    def __init__(self, request: Request, chunk_size: int, notes: list[str]) -> None:
        self.request = request
        self.chunk_size = chunk_size
        self.notes = notes
        self._collector = Collector(request)
        self._keeper: Keeper | None = None
        self._head = b""
        self._paused = False  # right after the head
        self._failure: Exception | None = None

    def read(self, pieces: Pieces) -> Iterator[Puzzles]:
        last_given = monotonic()
        try:
            for is_pause in self._feed(self._until_failure(pieces)):
                is_due = is_pause or monotonic() - last_given > LONGEST_WAIT
                if self._collector.puzzles.size >= (1 if is_due else self.chunk_size):
                    yield from self._give(is_last=False)
                    last_given = monotonic()
        except UnreadableInput as error:
            self._failure = self._failure or error
        yield from self._give(is_last=True)
        self._conclude()

    def _give(self, is_last: bool) -> Iterator[Puzzles]:
        if (chunk := self._collector.take(is_last)).size:
            chunk.rows = self._keeper and self._keeper.rows_of(chunk)
            yield chunk

    def _feed(self, pieces: Pieces) -> Iterator[bool]:
        """Read a piece at a time, and say after each whether the input has paused."""
        layout = self._choose_layout(pieces)
        pieces = chain([self._head] if self._head else [], [b""] * self._paused, pieces)
        if is_by_line := not hasattr(layout, "takes_pieces"):
            pieces = self._until_failure(whole_lines(pieces, lambda: self._failure is None))
        if self.request.keeps_rows:
            from cydoku._io.keeper import Keeper

            self._keeper = Keeper(is_by_line, self._collector)
            pieces = self._keeper.watch(pieces)
        for piece in pieces:
            if piece:
                layout.feed(piece)
            else:
                layout.pause()
            yield not piece
        layout.finish()

    def _until_failure(self, pieces: Pieces) -> Pieces:
        """What was read before a fault in the source is still good."""
        try:
            yield from pieces
        except (UnreadableInput, OSError) as error:
            self._failure = error

    def _choose_layout(self, pieces: Pieces) -> Layout:
        for piece in pieces:
            self._head += piece
            if len(self._head) >= HEAD_SIZE:
                break
            if not piece and (
                layout := self._layout_for(self._head[: self._head.rfind(b"\n") + 1], False)
            ):
                self._paused = True
                return layout
        layout = self._layout_for(self._head[:HEAD_SIZE], True)
        assert layout
        return layout

    def _layout_for(self, head: bytes, is_all: bool) -> Layout | None:
        if len(head[:4096].translate(None, _NOT_TEXT)) < len(head[:4096]):
            raise UnreadableInput("this is a binary file, not text")
        return choose_layout(head, is_all, self._collector)

    def _conclude(self) -> None:
        collector, failure = self._collector, self._failure
        if isinstance(failure, RecordTooLong):
            failure._line = collector.line
        if failure:
            raise failure
        if not collector.given:
            raise NoPuzzles(f"no puzzles found{self._why_none()}")
        if collector.announced not in (None, collector.given):
            self.notes.append(
                f"the count at the top says {collector.announced},"
                f" but the puzzles number {collector.given}"
            )
        if collector.skipped:
            lines = "1 line holds" if collector.skipped == 1 else f"{collector.skipped} lines hold"
            self.notes.append(
                f"{lines} no puzzle, and went unread; the first is line {collector.first_skipped}"
            )

    def _why_none(self) -> str:
        if self._collector.saw_answer:
            return ", only grids that are labelled as answers"
        if self._head.lstrip().startswith(b"<"):
            return ": markup is read only where one attribute or text has all 81 cells"
        return ""

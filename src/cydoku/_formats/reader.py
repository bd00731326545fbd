"""The reader behind every command and `cydoku.read`: a source in, chunks of puzzles out.

The parser works out the layout line by line. Whenever it has read a record, the scanner
takes the following lines for as long as they are plainly of the same kind.
"""

from __future__ import annotations

from functools import partial
from time import monotonic

from cydoku._formats.chunk import Chunk
from cydoku._formats.parser import Parser
from cydoku._formats.scanner import scan
from cydoku._formats.source import LineTooLong, Source
from cydoku._formats.symbols import decode
from cydoku._outcomes import UnreadableInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LONGEST_WAIT = 0.2  # seconds that a puzzle may wait for its chunk to fill


class Reader:
    """Reads one source. An error is raised only after all puzzles before it have been given."""

    def __init__(
        self,
        name: str,
        source: Source,
        capacity: int,
        column: str | int | None = None,
        with_answers: bool = False,
    ) -> None:
        self.name = name
        self.source = source
        self.warning: str | None = None  # set at the end
        self._parser = Parser(column, with_answers)
        self._new_chunk = partial(Chunk, name, capacity, with_answers)
        self._chunk = self._new_chunk()
        self._last_given = monotonic()
        self._line = 1  # the next to be read
        self._puzzles = 0

    def __iter__(self) -> Iterator[Chunk]:
        failure: Exception | None = None
        try:
            for lines in self.source.lines():
                yield from self._read(lines)
        except LineTooLong:
            failure = UnreadableInput(f"{self.name}:{self._line}: the line is over 1 MB long")
        except UnreadableInput as error:
            failure = UnreadableInput(f"{self.name}: {error}")
        except OSError as error:
            error.filename = error.filename or self.name
            failure = error
        self._parser.end()
        yield from self._collect()
        yield from self._give()
        if failure:
            raise failure
        if not self._puzzles:
            raise UnreadableInput(f"{self.name}: no puzzles found")
        if self._parser.announced not in (None, self._puzzles):
            self.warning = (
                f"{self.name}: warning: the count at the top says {self._parser.announced},"
                f" but the puzzles number {self._puzzles}"
            )

    def _read(self, lines: bytes) -> Iterator[Chunk]:
        position = 0
        while position < len(lines):
            if pattern := self._parser.pattern:
                position, self._line = scan(self._chunk, lines, position, self._line, pattern)
            if self._chunk.is_full:
                yield from self._give()
            elif position < len(lines):
                end = lines.index(b"\n", position)
                if b"\0" in (line := lines[position:end]):
                    raise UnreadableInput(f"line {self._line} holds binary data, not text")
                self._parser.feed(self._line, decode(line))
                position, self._line = end + 1, self._line + 1
                if self._parser.entries:
                    yield from self._collect()
        if not lines:
            self._parser.pause()
            yield from self._collect()
        if not lines or monotonic() - self._last_given > LONGEST_WAIT:
            yield from self._give()

    def _collect(self) -> Iterator[Chunk]:
        for entry in self._parser.entries:
            if self._chunk.is_full:
                yield from self._give()
            self._chunk.append(entry)
        self._parser.entries.clear()

    def _give(self) -> Iterator[Chunk]:
        if self._chunk.size:
            chunk, self._chunk = self._chunk, self._new_chunk()
            self._puzzles += chunk.size
            yield chunk
            self._last_given = monotonic()

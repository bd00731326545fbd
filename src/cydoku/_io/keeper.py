"""Holds on to the lines of a text, until the puzzles on them are handed on with their rows."""

from __future__ import annotations

from cydoku._core.errors import UnreadableInput
from cydoku._core.puzzles import Puzzles
from cydoku._io.collector import Collector
from cydoku._io.rows import LineRows
from cydoku._io.source import Pieces


class Keeper:
    def __init__(self, is_by_line: bool, collector: Collector) -> None:
        self._is_by_line = is_by_line
        self._collector = collector
        self._lines: list[bytes] = []
        self._first_line = 1

    def watch(self, pieces: Pieces) -> Pieces:
        for piece in pieces:
            if self._is_by_line:
                self._lines += piece.replace(b"\r\n", b"\n").split(b"\n")[:-1]
            yield piece

    def rows_of(self, chunk: Puzzles) -> LineRows:
        """An entry's row is its line, unless the layout's reader has put another in `kept`."""
        collector, numbers = self._collector, chunk.lines()
        try:
            lines = [
                collector.kept.pop(entry, b"") or self._lines[number - self._first_line]
                for entry, number in enumerate(numbers, collector.given - chunk.size)
            ]
        except IndexError:
            lines = []
        if not lines or collector.saw_answer:
            raise UnreadableInput(
                "--keep needs a row or a record for each puzzle, with all its data"
            )
        del self._lines[: numbers[-1] - self._first_line]
        self._first_line = numbers[-1]
        return LineRows(lines, collector.delimiter, collector.header)

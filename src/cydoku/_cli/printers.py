"""How each command's results become output and messages. These run on the writing thread."""

from __future__ import annotations

import os

from cydoku._formats.chunk import Chunk
from cydoku._formats.layouts import Values, colour, header_for, writer_for
from cydoku._formats.symbols import CELLS
from cydoku._jobs.job import Grids, Results
from cydoku._jobs.solving import Solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cydoku._cli.output import Output
    from cydoku._cli.report import Report


class Printer:
    """One value, or a status word, for each puzzle."""

    def __init__(self, format: str, values: Values, output: Output, report: Report) -> None:
        self.format = format
        self.output = output
        self.report = report
        self._header = header_for(format, values).encode()
        self._writer = writer_for(format, values)
        self._in_colour = (
            (format, values.name) == ("pretty", "solution")
            and output.is_terminal
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
        )

    def deliver(self, chunk: Chunk, start: int, results: Results) -> None:
        """The results of the puzzles of a chunk from `start` on."""
        self.write(chunk, start, results)
        self.report.tally(chunk, start, results.status, results.answered)

    def write(
        self, chunk: Chunk, start: int, results: Results, wanted: bytes | None = None
    ) -> None:
        text = self._writer.write(
            chunk, start, results.values, results.status, results.answered, wanted
        )
        if self._in_colour:
            clues = b"".join(
                chunk.cells[CELLS * index : CELLS * (index + 1)]
                for index, status in enumerate(results.status, start)
                if results.answered >> status & 1
            )
            text = bytearray(colour(text.decode(), clues).encode())
        if self.output.is_terminal:
            self.report.progress.clear()
        self.output.write(self._header + text if self._header else text)
        self._header = b""


class CheckPrinter(Printer):
    def deliver(self, chunk: Chunk, start: int, results: Results) -> None:
        def explain(index: int) -> str:
            is_malformed = not chunk.answers or chunk.answers[CELLS * (start + index)] > 9
            return f"the answer is {'missing or malformed' if is_malformed else 'wrong'}"

        super().deliver(chunk, start, results)
        is_fine = results.values
        if 0 in is_fine:  # A puzzle that was not checked has been reported as such.
            pairs = zip(results.values, results.status, strict=True)
            is_fine = bytearray([ok or not results.answered >> status & 1 for ok, status in pairs])
        self.report.complain(chunk, start, is_fine, explain)


class DedupePrinter(Printer):
    """Is given canonical forms, and prints the puzzles whose form is new."""

    def __init__(self, format: str, values: Values, output: Output, report: Report) -> None:
        super().__init__(format, values, output, report)
        self._seen: set[bytes] = set()

    def deliver(self, chunk: Chunk, start: int, results: Results) -> None:
        forms, count = bytes(results.values), len(results.status)
        wanted = bytearray(b"\1" * count)
        for index, status in enumerate(results.status):
            if results.answered >> status & 1:
                form = forms[CELLS * index : CELLS * (index + 1)]
                wanted[index] = form not in self._seen
                self._seen.add(form)
        puzzles = chunk.cells[CELLS * start : CELLS * (start + count)]
        self.write(chunk, start, Results(puzzles, results.status, results.answered), bytes(wanted))
        self.report.tally(chunk, start, results.status, results.answered)


class GeneratedTablePrinter(Printer):
    """New puzzles with their solutions, as `solve` would print them."""

    def deliver(self, chunk: Chunk, start: int, results: Results) -> None:
        puzzles = bytearray(results.values)
        for index, status in enumerate(results.status):
            if not results.answered >> status & 1:
                puzzles[CELLS * index] = 255  # no puzzle to show
        solutions = Solve("any", "auto").run(Grids(puzzles), 1).values
        super().deliver(
            Chunk.numbered(chunk.name, puzzles, chunk.origin(start)[0]),
            0,
            Results(solutions, results.status, results.answered),
        )

"""Each puzzle on a line, as the JSON of f-puzzles or as a link to SudokuPad."""

from __future__ import annotations

from cydoku._core.errors import InvalidPuzzle
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS, Status
from cydoku._files.output_spec import OutputSpec
from cydoku._format.encoder import Encoder
from cydoku._variants.fpuzzles_writer import as_fpuzzles, as_link


def export(puzzle: Puzzles, solution: bytes, format: str, credits: dict[str, str]) -> str:
    """Return one puzzle in either format. Its own title and author come before those given."""
    own = {name: text for name, text in puzzle.credits_of(0).items() if text}
    rules = puzzle.rules_of(0)
    file = as_fpuzzles(puzzle.geometry, puzzle.board(0), rules, solution, credits | own)
    if rules and rules.unread_rules and not solution:  # Some of its rules would be lost.
        file = rules.unread_rules.source
    return as_link(file) if format == "link" else file


class FPuzzlesEncoder(Encoder):
    """Writes puzzles, whose results are their solutions. One without a solution goes without."""

    def __init__(self, output: OutputSpec) -> None:
        self._format, book = output.format, output.book
        self._credits = {"title": book.title, "author": book.author} if book else {}

    def encode(self, puzzles: Puzzles, results: Results) -> bytes:
        lines = []
        for index, is_solved in enumerate(results.present):
            puzzle = puzzles.part(index, index + 1)
            solution = bytes(results.part(index, index + 1).values) if is_solved else b""
            if puzzle.are_malformed():
                lines.append(STATUS_WORDS[Status.INVALID])
                continue
            try:
                lines.append(export(puzzle, solution, self._format, self._credits))
            except InvalidPuzzle as error:
                raise InvalidPuzzle(f"{puzzles.place(index)}: {error}") from None
        return "".join([f"{line}\n" for line in lines]).encode()

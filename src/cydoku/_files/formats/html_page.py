"""HTML: a run's results as one page, or its puzzles as a book."""

from __future__ import annotations

from collections.abc import Iterator

from cydoku._containers.convert import as_objects
from cydoku._core.kinds import Kind, Steps
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS
from cydoku._explain.decoding import decode_step
from cydoku._explain.jobs import Rate, Reasoning
from cydoku._explain.step_page import walkthrough
from cydoku._files.output_spec import OutputSpec
from cydoku._format.encoder import FEW_PUZZLES, Encoder
from cydoku._pictures.boards import board_of_value
from cydoku._pictures.book import BookEncoder
from cydoku._pictures.pages import PAGE_END, PAGE_START, figure

_VARIANT_OF_RULE = {"cage": "killer", "white-dot": "kropki", "black-dot": "kropki"}
_VARIANT_OF_RULE |= {"x": "xv", "v": "xv", "even": "even-odd", "odd": "even-odd"}


def open_encoder(output: OutputSpec) -> Encoder:
    """Return the encoder for a book, if the command makes one, or else for a page."""
    if book := output.book:
        return BookEncoder(book, _labels_of)
    return PageEncoder(output.column)


def _labels_of(puzzle: Puzzles) -> tuple[str, str]:
    """Return a proper puzzle's kind of variant, and its level with any rating, for its caption."""
    (level,), kind = as_objects(Rate().run(puzzle, 1)), ""
    if rules := puzzle.rules_of(0):
        names = [*dict.fromkeys(_VARIANT_OF_RULE.get(name, name) for name, _ in rules.checked)]
        kind = " and ".join(names) if len(names) < 3 else "variant"
    (rating,) = as_objects(Reasoning().run(puzzle, 1))
    return kind, " ".join([str(part) for part in (level, rating) if part])


class PageEncoder(Encoder):
    """Writes a figure for each grid, or a walkthrough for each puzzle's steps."""

    def __init__(self, column: str) -> None:
        self._are_solutions = column == "solution"
        self._start = PAGE_START
        self._count = 0

    def puzzles_at_a_time(self, kind: Kind) -> int:
        return FEW_PUZZLES

    def encode(self, puzzles: Puzzles, results: Results) -> bytes:
        pieces, self._start = [self._start], ""
        for index, has_value in enumerate(results.present):
            self._count += 1
            name = f"Puzzle {self._count}"
            if not has_value:
                pieces.append(figure(None, f"{name}: {STATUS_WORDS[results.status[index]]}"))
            elif isinstance(results.kind, Steps) and results.objects:
                encoded = results.objects[index] or []
                steps = [decode_step(one, is_for_words=True) for one in encoded]
                pieces.append(walkthrough(steps, name, f"p{self._count}"))
            else:
                board = board_of_value(puzzles, index, results, self._are_solutions)
                pieces.append(figure(board, name))
        return "".join(pieces).encode()

    def finish(self) -> Iterator[bytes]:
        yield (self._start + PAGE_END).encode()

"""`--format html`: a run's results as one page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryFile

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS
from cydoku._steps.pages import PAGE_END, PAGE_START, figure, walk_through
from cydoku._steps.records import read_step
from cydoku._steps.svg import Board


class PageEncoder:
    def __init__(self, column: str, with_solutions: bool) -> None:
        """with_solutions: show the puzzles themselves, and keep their solutions for the end."""
        self._are_solutions = column == "solution"
        self._solutions = TemporaryFile() if with_solutions else None  # noqa: SIM115
        self._start = PAGE_START
        self._count = 0

    def encode(self, puzzles: Puzzles, results: Results) -> bytes:
        pieces, self._start = [self._start], ""
        for index, has_value in enumerate(results.present):
            self._count += 1
            name = f"Puzzle {self._count}"
            if not has_value:
                pieces.append(figure(None, f"{name}: {STATUS_WORDS[results.status[index]]}"))
            elif results.records is not None:
                steps = [*map(read_step, results.records[index] or [])]
                pieces.append(walk_through(steps, name, f"p{self._count}"))
            else:
                pieces.append(self._grid(puzzles, results, index, name))
        return "".join(pieces).encode()

    def _grid(self, puzzles: Puzzles, results: Results, index: int, name: str) -> str:
        area, clues = puzzles.geometry.area, puzzles.board(index)[0]
        grid = bytes(results.values[area * index : area * (index + 1)])
        clues = clues if self._are_solutions else grid
        board = Board(
            grid, clues, None, puzzles.geometry, puzzles.spelling(index)[3], puzzles.rules_of(index)
        )
        if self._solutions:
            self._solutions.write(figure(board, name).encode())
            board = board._replace(cells=clues)
        return figure(board, name)

    def finish(self) -> Iterator[bytes]:
        yield self._start.encode()
        if self._solutions and self._solutions.tell():
            yield b'<section class="solutions"><h2>Solutions</h2>'
            self._solutions.seek(0)
            yield from iter(partial(self._solutions.read, 1 << 20), b"")
            yield b"</section>\n"
        yield PAGE_END.encode()

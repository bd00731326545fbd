"""`--format html`: a run's results as one page."""

from __future__ import annotations

from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._core.status import STATUS_WORDS
from cydoku._io.pictures.pages import PAGE_END, PAGE_START, figure, walk_through
from cydoku._io.pictures.svg import Board
from cydoku._io.steps.records import read_step


class PageEncoder:
    def __init__(self, column: str, with_solutions: bool) -> None:
        """with_solutions: show the puzzles themselves, and keep their solutions for the end."""
        self._are_solutions = column == "solution"
        self._with_solutions = with_solutions
        self._start = PAGE_START
        self._count = 0
        self._postponed: list[tuple[Board, str]] = []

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
        board = Board(grid, clues, None, puzzles.geometry, puzzles.spelling(index)[3])
        if self._with_solutions:
            self._postponed.append((board, name))
            board = board._replace(cells=clues)
        return figure(board, name)

    def finish(self) -> tuple[bytes, bytes]:
        figures = [figure(board, name) for board, name in self._postponed]
        solutions = f'<section class="solutions"><h2>Solutions</h2>{"".join(figures)}</section>\n'
        return (self._start + solutions * bool(figures) + PAGE_END).encode(), b""

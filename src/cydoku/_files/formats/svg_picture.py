"""SVG: the picture of one grid."""

from __future__ import annotations

from cydoku._core.errors import SudokuError
from cydoku._core.puzzles import Puzzles
from cydoku._core.results import Results
from cydoku._files.output_spec import OutputSpec
from cydoku._format.encoder import Encoder
from cydoku._pictures.boards import board_of, board_of_value, draw_board


class PictureEncoder(Encoder):
    """Writes the one value of a run."""

    def __init__(self, output: OutputSpec) -> None:
        self._column, self._count = output.column, 0

    def encode(self, puzzles: Puzzles, results: Results) -> bytes:
        self._count += puzzles.size
        if self._count > 1:
            raise SudokuError("an SVG picture holds one grid; for several, use .html")
        if not any(results.present):
            return b""
        if self._column == "shown":  # With any pencil marks, which no value has.
            return f"{draw_board(board_of(puzzles, 0))}\n".encode()
        board = board_of_value(puzzles, 0, results, self._column == "solution")
        return f"{draw_board(board)}\n".encode()

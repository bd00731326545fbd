"""`read` on each layout of file."""

import pytest

import cydoku
from tools import files


@pytest.mark.parametrize("layout", files.LAYOUTS)
def test_read(measure, layout, tmp_path):
    puzzles = cydoku.generate_many(1000, seed=1).values
    files.write(tmp_path / "puzzles", layout, puzzles, 20_000)
    found = measure(lambda: list(cydoku.read(tmp_path / "puzzles")), 20_000)
    assert [puzzle.replace("0", ".") for puzzle in found] == puzzles * 20

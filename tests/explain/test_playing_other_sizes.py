"""The functions for apps work at other sizes."""

import pytest

import cydoku
from tests.boards import FOUR, FOUR_SOLVED, numbers, rows_of


def test_for_apps():
    assert cydoku.candidates(FOUR)[0] == [(3,), (4,), (1, 2), (1,)]
    assert cydoku.candidates("G1" + "." * 254)[3][3] == tuple(range(2, 16))
    assert cydoku.solve(cydoku.candidates(FOUR)) == rows_of(numbers(FOUR_SOLVED))
    with pytest.raises(cydoku.InvalidPuzzle, match="holds notes, which go up to 16x16"):
        cydoku.solve([{1}, *[0] * 624])
    board = "1" + "." * 7 + "1" + "." * 27
    assert cydoku.conflicts(board) == [(0, 0), (1, 2)]
    assert cydoku.conflicts(board, box=(3, 2)) == []
    assert cydoku.mistakes(FOUR, "3411" + FOUR[4:]) == [(0, 2)]
    with pytest.raises(cydoku.InvalidPuzzle, match="two Gs") as raised:
        cydoku.solve("GG1" + "." * 253)
    assert raised.value.cells == [(0, 0), (0, 1)]

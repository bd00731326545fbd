"""What an app asks about a game in progress."""

import pickle

import numpy as np
import pytest

import cydoku
from tests.logic import checker
from tests.samples import CLASHING, PUZZLE, SEVERAL, SOLUTION, pencil_marks, rows_of


def test_candidates():
    found = cydoku.candidates(PUZZLE)
    listed = {(r, c, digit) for r in range(9) for c in range(9) for digit in found[r][c]}
    clues = {(*divmod(n, 9), int(symbol)) for n, symbol in enumerate(PUZZLE) if symbol != "."}
    assert listed == checker.board_of(PUZZLE) | clues
    assert found[0][:3] == [(5,), (6,), (2, 4, 7)]
    assert cydoku.candidates(found)[0][2] == (2, 4, 7)
    assert cydoku.solve(found) == [[*map(int, row)] for row in rows_of(SOLUTION)]
    assert cydoku.candidates([5, {5, 6, 7}, *[0] * 79])[0][1] == (6, 7)


def test_conflicts():
    board = "11......1" + ".2......." + "..2......" + "3" + "." * 44 + "3.......9"
    clashing = [(0, 0), (0, 1), (0, 8), (1, 1), (2, 2), (3, 0), (8, 0)]
    assert cydoku.conflicts(board) == clashing
    assert cydoku.conflicts(PUZZLE) == cydoku.conflicts(pencil_marks(PUZZLE)) == []
    for call in cydoku.solve, cydoku.candidates, cydoku.hint, cydoku.rate, cydoku.solutions:
        with pytest.raises(cydoku.InvalidPuzzle) as raised:
            call(board)
        assert pickle.loads(pickle.dumps(raised.value)).cells == clashing
    with pytest.raises(cydoku.InvalidPuzzle) as raised:
        cydoku.conflicts("short")
    assert raised.value.cells == []


def test_mistakes():
    assert cydoku.mistakes(PUZZLE, PUZZLE) == cydoku.mistakes(PUZZLE, SOLUTION) == []
    assert cydoku.mistakes(PUZZLE, "665" + PUZZLE[3:80] + "6") == [(0, 0), (0, 2)]
    assert cydoku.mistakes(PUZZLE, [5, {6, 7}, {2, 7}, (), *[0] * 77]) == [(0, 2)]
    with pytest.raises(cydoku.MultipleSolutions):
        cydoku.mistakes(SEVERAL, SOLUTION)
    with pytest.raises(cydoku.InvalidPuzzle):
        cydoku.mistakes(CLASHING, SOLUTION)


@pytest.mark.parametrize("note", [[0, 1], [3, 3], [10], [1.0], [True], ["x"], [[1]]])
def test_bad_notes_are_named(note):
    with pytest.raises(cydoku.InvalidPuzzle, match="row 1, column 2 holds"):
        cydoku.hint([{1, 2}, note, *[0] * 79])


def test_stacks_of_grids_are_no_notes():
    digits = np.array([*map(int, SOLUTION)]).reshape(9, 9)
    for stack in np.eye(9, dtype=int)[digits - 1], np.stack([digits] * 9):
        with pytest.raises(cydoku.InvalidPuzzle):
            cydoku.solve(stack)

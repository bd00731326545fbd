"""What an app asks about a game in progress."""

import io
import pickle

import numpy as np
import pytest

import cydoku
from tests.explain import checker
from tests.samples import CLASHING, PUZZLE, SEVERAL, SOLUTION, pencil_marks, rows_of, run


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
    for call in cydoku.solve, cydoku.hint, cydoku.rate, cydoku.solutions:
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


def test_a_library_line_s_filled_cells_are_not_filled_again():
    line = f":0000:x:+5{PUZZLE[1:]}:213 199::"
    for board in line, *cydoku.read(io.StringIO(line)):
        placed = [9 * r + c for step in cydoku.explain(board) for r, c, _ in step.placements]
        assert sorted(placed) == [cell for cell in range(81) if PUZZLE[cell] == "."]


@pytest.mark.parametrize("call", [cydoku.hint, cydoku.explain, cydoku.solve])
@pytest.mark.parametrize("are_all_notes", [False, True])
def test_partial_notes_are_named(call, are_all_notes):
    board = cydoku.candidates(PUZZLE) if are_all_notes else [[*row] for row in rows_of(PUZZLE)]
    board[0][2] = {2, 7}
    with pytest.raises(cydoku.NoSolution, match=r"notes in row 1, column 3 lack .* or left out$"):
        call(board)


def test_a_wrong_digit_is_named_where_that_can_be_told():
    blank = ".6." + SOLUTION[3:18] + "..." + SOLUTION[21:27] + PUZZLE[27:]
    with pytest.raises(cydoku.NoSolution, match=r"without the 8 in row 1, column 1$"):
        cydoku.hint("8" + blank[1:8] + "." + blank[9:])
    assert "row 1, column 1" in run("hint", "8" + blank[1:8] + "." + blank[9:]).stderr


@pytest.mark.guess
def test_stacks_of_grids_are_no_notes():
    digits = np.array([*map(int, SOLUTION)]).reshape(9, 9)
    for stack in np.eye(9, dtype=int)[digits - 1], np.stack([digits] * 9):
        with pytest.raises(cydoku.InvalidPuzzle):
            cydoku.solve(stack)


def test_candidates_of_a_board_with_a_clash():
    board = "34.32...1..2...."
    assert cydoku.candidates(board)[0] == [(3,), (4,), (1, 2), (3,)]
    assert cydoku.candidates(board, exact=True) == [[()] * 4] * 4
    assert cydoku.candidates(board, rules="diagonal")[0][::3] == [(3,), (3,)]

"""Answers are checked at every size."""

import pytest

import cydoku
from tests.boards import FOUR, FOUR_SOLVED


def test_check():
    answers = [FOUR_SOLVED, "1234341221434321", FOUR, FOUR_SOLVED[:-1], "." * 81, None]
    assert cydoku.check_many([FOUR] * 6, answers).values == [True, *[False] * 5]
    with pytest.raises(cydoku.InvalidPuzzle, match="row 1 has two 3s"):
        cydoku.check("33" + FOUR[2:], FOUR_SOLVED)

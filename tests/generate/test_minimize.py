"""`minimize` drops clues in reading order, from puzzles with one solution."""

import pytest

import cydoku
from cydoku import Status
from tests.samples import CLASHING, SEVERAL, SOLUTION, UNSOLVABLE, block


def test_minimize_drops_clues_in_reading_order():
    puzzles = [SOLUTION, *cydoku.generate_many(700, seed=1, clues=40).values]
    minimal = cydoku.minimize_many(puzzles).values
    for puzzle, result in zip(puzzles[::25], minimal[::25], strict=True):
        for cell in range(81):
            fewer = puzzle[:cell] + "." + puzzle[cell + 1 :]
            puzzle = fewer if cydoku.count(fewer, 2) == 1 else puzzle
        assert result == puzzle
    assert minimal == list(map(cydoku.minimize, puzzles)) == cydoku.minimize_many(minimal).values
    assert cydoku.minimize(block(minimal[0].replace(".", "0"))) == block(
        minimal[0].replace(".", "0")
    )


@pytest.mark.parametrize("name", ["minimize", "rate"])
def test_only_puzzles_with_one_solution(name):
    batch = getattr(cydoku, f"{name}_many")([SEVERAL, UNSOLVABLE, CLASHING])
    assert batch == ([None] * 3, [Status.MULTIPLE, Status.NO_SOLUTION, Status.INVALID])
    with pytest.raises(cydoku.MultipleSolutions):
        getattr(cydoku, name)(SEVERAL)

"""Shuffling and minlex forms at other sizes than 9x9."""

import itertools

import numpy as np
import pytest

import cydoku
from tests.boards import BOXES, numbers, pair, solves
from tests.samples import run


@pytest.mark.parametrize("size", BOXES)
def test_shuffled_pairs_stay_pairs(size):
    puzzles, solutions = (cydoku.shuffle_many([grid] * 20, seed=3).values for grid in pair(size))
    assert len(set(puzzles)) > 15
    assert all(map(solves, solutions, puzzles))


def test_shuffling_reaches_every_equivalent_grid():
    """The 288 grids of 4x4 fall into two classes."""
    reached = [{*cydoku.shuffle_many([grid] * 5000).values} for grid in cydoku.solutions("." * 16)]
    assert sorted(map(len, {*map(frozenset, reached)})) == [96, 192]


def orders(side, width):
    chutes = [range(start, start + width) for start in range(0, side, width)]
    inner = [[*itertools.permutations(chute)] for chute in chutes]
    return [
        sum(lines, ())
        for order in itertools.permutations(inner)
        for lines in itertools.product(*order)
    ]


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2)], ids=str)
def test_canonical_is_the_smallest_of_all_arrangements(box):
    side = box[0] * box[1]
    for puzzle in [
        *cydoku.generate_many(3, box=box, seed=1).values,
        cydoku.solve("." * side**2, box=box),
    ]:
        grid, forms = np.reshape(numbers(puzzle), (side, side)), []
        for view, rows, columns in itertools.product(
            [grid, grid.T][: 1 + (side == 4)], orders(side, box[0]), orders(side, box[1])
        ):
            labels = {0: 0}
            cells = view[np.ix_(rows, columns)].ravel().tolist()
            forms.append("".join(str(labels.setdefault(digit, len(labels))) for digit in cells))
        assert cydoku.canonical(puzzle, box=box) == min(forms)


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (2, 4), (4, 2)], ids=str)
def test_equivalent_small_boards_share_a_form(box):
    puzzles = cydoku.generate_many(30, box=box, seed=1).values
    forms = cydoku.canonical_many(puzzles, box=box).values
    disguised = cydoku.shuffle_many(puzzles, seed=1, box=box).values
    in_letters = [one.translate(str.maketrans("12345678", "ABCDEFGH")) for one in disguised]
    assert cydoku.canonical_many(in_letters, box=box).values == forms
    kept = run("dedupe", "--box", "{}x{}".format(*box), input="\n".join(puzzles + disguised)).stdout
    assert len(kept.split()) == len({*forms})


def test_there_are_two_4x4_grids_and_all_their_puzzles_are_simple():
    grids = sorted({*cydoku.canonical_many([*cydoku.solutions("." * 16)]).values})
    masks = np.arange(1 << 16)[:, None] >> np.arange(16) & 1
    levels = cydoku.rate_many(np.concatenate([masks * numbers(grid) for grid in grids])).values
    assert (len(grids), {*levels}) == (2, {"", "simple"})

"""Boards of the other sizes, and a check that shares nothing with the engines."""

import functools
from math import isqrt
from pathlib import Path

import numpy as np

import cydoku

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
BOXES = {
    4: (2, 2),
    6: (2, 3),
    8: (2, 4),
    10: (2, 5),
    12: (3, 4),
    14: (2, 7),
    15: (3, 5),
    16: (4, 4),
    18: (3, 6),
    20: (4, 5),
    21: (3, 7),
    22: (2, 11),
    24: (4, 6),
    25: (5, 5),
}
FOUR, FOUR_SOLVED = "34..2...1..2...3", "3421213413424213"


def pairs_in(path):
    return [line.split() for line in Path(path).read_text().splitlines() if line[0] != "#"]


def numbers(text):
    return [SYMBOLS.index(symbol) for symbol in text]


def text_of(cells):
    return "".join(SYMBOLS[cell] for cell in np.ravel(cells))


def rows_of(cells):
    side = isqrt(len(cells))
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def solves(answer, puzzle, box=None):
    grid, clues = (np.array(rows_of(numbers(text))) for text in (answer, puzzle))
    side = len(grid)
    rows, columns = box or BOXES.get(side, (3, 3))
    boxes = grid.reshape(-1, rows, side // columns, columns).swapaxes(1, 2).reshape(side, side)
    units = np.sort(np.concatenate([grid, grid.T, boxes]))
    return bool((units == np.arange(1, side + 1)).all() and ((clues == 0) | (clues == grid)).all())


@functools.cache
def pair(size, seed=1):
    puzzle = cydoku.generate(size=size, seed=seed)
    solution = cydoku.solve(puzzle)
    assert solves(solution, puzzle)
    return puzzle, solution


def random_grids(box, count, seed, density):
    """With no solution, one or many; some have clues that clash."""
    rng, side = np.random.default_rng(seed), box[0] * box[1]
    full = cydoku.generate_many(count, box=box, seed=seed, clues=side * side).values
    grids = np.array([*map(numbers, full)], np.uint8)
    grids[rng.random(grids.shape) > rng.uniform(*density, (count, 1))] = 0
    for grid in grids[::2]:
        grid[rng.integers(side * side)] = rng.integers(1, side + 1)
    return grids

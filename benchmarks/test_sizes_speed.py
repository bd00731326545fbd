"""The CDCL solver, on one thread."""

import pytest

import cydoku
from tests.boards import pairs_in, solves

COUNTS = {4: 5000, 6: 2000, 12: 50, 16: 10, 25: 2}


@pytest.mark.parametrize("size", COUNTS)
def test_generate_size(measure, size):
    count = COUNTS[size]
    batch = measure(lambda: cydoku.generate_many(count, size=size, seed=1, threads=1), count)
    assert cydoku.count_many(batch.values, 2).values == [1] * count


@pytest.mark.parametrize("way", ["batch", "loop"])
@pytest.mark.parametrize("size", COUNTS)
def test_solve_size(measure, size, way):
    puzzles = cydoku.generate_many(COUNTS[size], size=size, seed=1).values
    ways = {
        "batch": lambda: cydoku.solve_many(puzzles, threads=1).values,
        "loop": lambda: [cydoku.solve(puzzle) for puzzle in puzzles],
    }
    assert all(map(solves, measure(ways[way], len(puzzles)), puzzles))


@pytest.mark.parametrize("name", ["top44", "tarek", "blue"])
def test_solve_16x16_set(measure, request, name):
    if not (folder := request.config.getoption("--sizes")):
        pytest.skip("needs --sizes")
    puzzles, solutions = zip(*pairs_in(folder / f"{name}.txt"), strict=True)
    assert measure(lambda: cydoku.solve_many(puzzles, threads=1), len(puzzles)).values == solutions

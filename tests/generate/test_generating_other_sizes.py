"""Puzzles of every size are made as they are asked for."""

import hashlib
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

import cydoku
from tests.boards import BOXES, numbers, rows_of, solves
from tests.generate.test_generate import TURNS
from tests.samples import skip_under_wine

MINIMAL = [size for size in BOXES if size <= 16]


@pytest.mark.parametrize("box", [*map(BOXES.get, MINIMAL), (3, 2), (2, 6), (8, 2)], ids=str)
def test_generated_puzzles_are_unique_and_minimal(box):
    puzzle = cydoku.generate(box=box, seed=1)
    solution = cydoku.solve(puzzle, mode="unique", box=box)
    assert solves(solution, puzzle, box)
    assert cydoku.check(puzzle, solution, box=box)
    thinner = [f"{puzzle[:n]}.{puzzle[n + 1 :]}" for n, cell in enumerate(puzzle) if cell != "."]
    engine = "classic" if len(puzzle) <= 36 else "auto"
    assert set(cydoku.count_many(thinner, 2, box=box, engine=engine).values) == {2}
    assert cydoku.minimize(puzzle, box=box) == puzzle
    minimal = cydoku.minimize(solution, box=box)
    assert (minimal[0], cydoku.solve(minimal, mode="unique", box=box)) == (".", solution)


@pytest.mark.parametrize("symmetry", TURNS)
@pytest.mark.parametrize("size", [4, 6, 15])
def test_symmetry(size, symmetry):
    puzzles = cydoku.generate_many(3, size=size, seed=2, symmetry=symmetry).values
    assert cydoku.count_many(puzzles, 2).values == [1] * 3
    for puzzle in puzzles:
        clues = np.array(rows_of(numbers(puzzle))) != 0
        assert np.array_equal(clues, TURNS[symmetry](clues))


def test_clues():
    assert cydoku.generate(size=16, clues=200).count(".") == 56
    puzzles = cydoku.generate_many(60, size=6, clues=(14, 16), seed=1).values
    assert {36 - puzzle.count(".") for puzzle in puzzles} == {14, 15, 16}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 26}, "26x26 boards are not supported"),
        ({"size": 7}, "7x7 boards have no boxes"),
        ({"box": (6, 6)}, "36x36"),
        ({"box": (1, 9)}, "at least 2 rows"),
        ({"box": (2, 3), "size": 4}, "do not make"),
        ({"size": 4, "clues": 3}, "4 to 16 clues"),
        ({"size": 4, "level": "easy"}, "every 4x4 puzzle is simple"),
        ({"size": 25, "level": "easy"}, "up to 16x16"),
        ({"size": 25, "clues": "minimal"}, "could take hours"),
        ({"size": 6, "difficulty": 2}, "9x9 only"),
        ({"size": 4, "clues": 9, "symmetry": "quarter-turn"}, "in fours"),
        ({"size": 4, "clues": 9, "symmetry": "half-turn"}, "200,000 attempts"),
    ],
)
def test_request_that_cannot_be_met(options, cause):
    with pytest.raises(ValueError, match=cause):
        cydoku.generate(**options)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_always_gives_the_same(threads):
    puzzles = [cydoku.generate_many(4, size=n, seed=7, threads=threads).values for n in MINIMAL]
    puzzles += [cydoku.shuffle_many(some, seed=7).values for some in puzzles]
    assert hashlib.sha256(str(puzzles).encode()).hexdigest()[:16] == "4e6a676519f6e215"


@pytest.mark.unsanitized
def test_executors():
    skip_under_wine()
    puzzles = cydoku.generate_many(300, box=(3, 2), seed=1).values
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert cydoku.generate_many(300, box=(3, 2), seed=1, executor=pool).values == puzzles
        for call in cydoku.solve_many, cydoku.minimize_many:
            assert call(puzzles, box=(3, 2), executor=pool) == call(puzzles, box=(3, 2))

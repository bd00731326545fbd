"""New puzzles are unique, minimal, as requested, and the same for a seed."""

import hashlib

import numpy as np
import pytest

import cydoku
from cydoku._generate.puzzle_request import REQUESTABLE
from tests import reference
from tests.explain.samples import specimens
from tests.samples import run
from tools.puzzles import to_array

TURNS = {
    "none": lambda grid: grid,
    "half-turn": lambda grid: np.rot90(grid, 2),
    "quarter-turn": np.rot90,
    "mirror": np.fliplr,
    "diagonal": np.transpose,
}


@pytest.mark.parametrize("symmetry", TURNS)
def test_unique_and_minimal_under_the_symmetry(symmetry):
    puzzles, status = cydoku.generate_many(600, seed=1, symmetry=symmetry)
    assert set(status) == {cydoku.Status.UNIQUE}
    assert len(set(puzzles)) == 600
    assert cydoku.count_many(puzzles[::20], 2, engine="classic").values == [1] * 30
    assert [reference.count_solutions(puzzle, 2) for puzzle in puzzles[::60]] == [1] * 10
    for grid in to_array(puzzles[::20]).reshape(-1, 9, 9):
        assert np.array_equal(grid != 0, TURNS[symmetry](grid != 0))
        for cell in np.flatnonzero(grid):
            orbit = np.arange(81).reshape(9, 9) == cell
            for _ in range(3):
                orbit = orbit | TURNS[symmetry](orbit)
            assert cydoku.count(grid * ~orbit, 2) == 2


@pytest.mark.parametrize(
    ("clues", "symmetry"),
    [(22, "none"), (30, "none"), (81, "none"), (29, "half-turn"), (32, "quarter-turn")],
)
def test_exact_number_of_clues(clues, symmetry):
    puzzles = cydoku.generate_many(30, seed=2, clues=clues, symmetry=symmetry).values
    assert {81 - puzzle.count(".") for puzzle in puzzles} == {clues}
    assert cydoku.count_many(puzzles, 2).values == [1] * 30


@pytest.mark.parametrize(
    ("level", "clues"),
    {"simple": (40, 46), "easy": (34, 38), "medium": (28, 32), "hard": (17, 32)}.items(),
)
def test_a_level_is_as_a_newspaper_has_it(level, clues):
    usual, minimal, exact = (
        cydoku.generate_many(60, seed=3, level=level, clues=clues).values
        for clues in (None, "minimal", 27)
    )
    assert {*cydoku.rate_many(usual + minimal + exact).values} == {level}
    assert all(clues[0] <= 81 - puzzle.count(".") <= clues[1] for puzzle in usual)
    assert {puzzle.count(".") for puzzle in exact} == {81 - 27}
    assert cydoku.minimize_many(minimal).values == minimal
    if level == "hard":
        assert all(3.6 <= rating <= 6.6 for rating in cydoku.difficulty_many(usual + exact).values)
        assert max(cydoku.difficulty_many(minimal).values) > 7
        assert cydoku.difficulty(cydoku.generate(level=level, difficulty=7.2)) == 7.2


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_always_gives_the_same(threads):
    """Users publish seeds in place of data sets, so these digests must never change."""
    plain = cydoku.generate_many(2500, seed=7, threads=threads).values
    picky = cydoku.generate_many(
        200, seed=7, symmetry="diagonal", level="medium", clues="minimal", threads=threads
    ).values
    shuffled = cydoku.shuffle_many(plain, seed=7, threads=threads).values
    digests = [
        hashlib.sha256("".join(p).encode()).hexdigest()[:16] for p in (plain, picky, shuffled)
    ]
    assert digests == ["827dbae536d8969e", "5440e27d7b54a743", "e1ff0b5608f8b592"]
    assert cydoku.generate(seed=7) == plain[0]
    assert cydoku.generate_many(10, seed=7).values == plain[:10]


def test_no_seed_gives_new_puzzles():
    assert cydoku.generate() != cydoku.generate()
    assert cydoku.generate_many(0) == ([], [])


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"clues": 16}, "17 to 81"),
        ({"clues": 82}, "17 to 81"),
        ({"clues": 30, "symmetry": "quarter-turn"}, "in fours"),
        ({"clues": 81, "level": "medium"}, "200,000 attempts"),
        ({"symmetry": "spiral"}, "symmetry must be"),
        ({"level": "evil"}, "level must be"),
        ({"difficulty": "easy"}, "for 'easy', give level"),
        ({"technique": "guess"}, "technique must be"),
        ({"clues": (35, 30)}, "from low to high"),
        ({"difficulty": (5.01, 5.09)}, "ratings go in tenths"),
        ({"difficulty": (13, 15)}, "none fits"),
        ({"difficulty": (1.3, 1.4), "clues": 70}, "200,000 attempts"),
        ({"level": "extreme", "symmetry": "mirror"}, "without a symmetry"),
        ({"technique": "jellyfish", "clues": 75}, "2,000 attempts and 12 mutations"),
    ],
)
def test_request_that_cannot_be_met(request_, cause):
    with pytest.raises(ValueError, match=cause):
        cydoku.generate_many(1000, **request_)


@pytest.mark.parametrize("difficulty", [(4.5, 5.4), (0, 1.5), 7.2, 3.8, (9.1, 9.3), (10.0, 10.6)])
def test_difficulty(difficulty):
    low, high = np.broadcast_to(difficulty, 2)
    puzzles = cydoku.generate_many(3 if low > 9 else 12, seed=1, difficulty=difficulty).values
    assert all(low <= rating <= high for rating in cydoku.difficulty_many(puzzles).values)
    assert cydoku.minimize_many(puzzles).values == puzzles
    assert len(set(cydoku.canonical_many(puzzles).values)) == len(puzzles)


@pytest.mark.parametrize("technique", REQUESTABLE)
def test_technique(technique):
    steps = cydoku.explain(cydoku.generate(seed=1, technique=technique))
    highest = max(step.difficulty for step in steps)
    assert {step.technique for step in steps if step.difficulty == highest} == {technique}


@pytest.mark.parametrize("room", [{"difficulty": (4, 8)}, {"level": "hard"}])
def test_technique_with_room_for_harder_ones(room):
    steps = cydoku.explain(cydoku.generate(seed=1, technique="pointing", **room))
    assert "pointing" in {step.technique for step in steps}
    assert max(step.difficulty for step in steps) > 3


def test_requests_with_one_seed_share_no_grids():
    requests = [
        {},
        {"level": "easy"},
        {"level": "hard"},
        {"symmetry": "mirror"},
        {"clues": 30},
        {"clues": (30, 31)},
        {"difficulty": (1, 9)},
        {"technique": "hidden-single"},
    ]
    puzzles = [p for each in requests for p in cydoku.generate_many(50, seed=1, **each).values]
    assert len(set(cydoku.solve_many(puzzles).values)) == len(puzzles)
    assert cydoku.generate(seed=1, symmetry="none") == puzzles[0]


def test_options_combine():
    options = {"technique": "x-wing", "difficulty": (3, 4), "clues": (28, 32), "symmetry": "mirror"}
    puzzles = cydoku.generate_many(5, seed=1, **options).values
    for puzzle, steps in zip(puzzles, cydoku.explain_many(puzzles).values, strict=True):
        assert 28 <= 81 - puzzle.count(".") <= 32
        assert max(step.difficulty for step in steps) <= 4
        assert "x-wing" in {step.technique for step in steps}
    options = "--technique x-wing --difficulty 3-4 --clues 28-32 --symmetry mirror --seed 1"
    assert run("generate", 5, *options.split()).stdout.split() == puzzles


def test_range_of_clues():
    puzzles = cydoku.generate_many(100, seed=2, clues=(30, 35)).values
    assert {81 - puzzle.count(".") for puzzle in puzzles} == {*range(30, 36)}
    assert cydoku.generate(seed=2, clues=(30, 30)) == cydoku.generate(seed=2, clues=30)


def test_extreme_puzzles_are_new():
    puzzles = cydoku.generate_many(12, seed=1, level="extreme").values
    puzzles.append(cydoku.generate(seed=1, level="extreme", clues=26))
    assert puzzles[-1].count(".") == 81 - 26
    assert set(cydoku.rate_many(puzzles).values) == {"extreme"}
    forms = set(cydoku.canonical_many(puzzles).values)
    assert len(forms - set(cydoku.canonical_many([*specimens()]).values)) == 13


def test_the_hardest_puzzles_leave_the_bundled_solutions():
    """Other seeds start from the same bundled puzzles, and would share such a solution."""

    def solution_classes(puzzles):
        return {*cydoku.canonical_many(cydoku.solve_many(puzzles).values).values}

    puzzles = cydoku.generate_many(6, seed=1, difficulty=(9.4, 12)).values
    assert min(cydoku.difficulty_many(puzzles).values) >= 9.4
    assert len(solution_classes(puzzles) - solution_classes([*specimens()])) == 6


@pytest.mark.parametrize("threads", [1, 3])
def test_seeds_hold_for_ratings_and_mutations(threads):
    requests = [
        {"difficulty": (4.5, 5.4), "clues": (24, 30)},
        {"technique": "jellyfish"},
        {"level": "extreme"},
    ]
    batches = [cydoku.generate_many(3, seed=7, threads=threads, **each) for each in requests]
    digests = [hashlib.sha256("".join(values).encode()).hexdigest()[:16] for values, _ in batches]
    assert digests == ["4d75cdf86f001035", "7c603f7cd7cf2bfa", "0e4aa4cceea61ce0"]

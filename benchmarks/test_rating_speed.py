"""Rating, explaining and generating by difficulty, on one thread."""

import itertools

import pytest

import cydoku
from tests.explain.samples import rated, rows_in, specimens


def test_difficulty(measure):
    """The mean over random minimal puzzles."""
    puzzles = [*rated()]
    batch = measure(lambda: cydoku.difficulty_many(puzzles, threads=1), len(puzzles))
    assert batch.values == [label[0] for label in rated().values()]


def test_difficulty_of_the_hardest(benchmark, request):
    """One round for each puzzle, so that the table's median is that of the set."""
    if folder := request.config.getoption("--ratings"):
        labels = {puzzle: float(label) for puzzle, label in rows_in(folder / "hardest.txt")}
    else:
        by_rating = {label[0]: puzzle for puzzle, label in specimens().items() if label[0] >= 9.4}
        labels = {puzzle: rating for rating, puzzle in by_rating.items()}
    puzzles, right = itertools.cycle(labels), set()

    def rate_next():
        if cydoku.difficulty(puzzle := next(puzzles)) == labels[puzzle]:
            right.add(puzzle)

    benchmark.pedantic(rate_next, rounds=len(labels))
    assert len(right) >= 0.95 * len(labels)


def test_explain(measure):
    puzzles = [*rated()]
    batch = measure(lambda: cydoku.explain_many(puzzles, threads=1), len(puzzles))
    placed = [sum(len(step.placements) for step in steps) for steps in batch.values[:100]]
    assert placed == [puzzle.count(".") for puzzle in puzzles[:100]]


@pytest.mark.parametrize("difficulty", [(4.5, 5.4), (8.0, 9.0)], ids=str)
def test_generate_by_difficulty(measure, difficulty):
    batch = measure(
        lambda: cydoku.generate_many(100, seed=1, difficulty=difficulty, threads=1), 100
    )
    ratings = cydoku.difficulty_many(batch.values).values
    assert difficulty[0] <= min(ratings) <= max(ratings) <= difficulty[1]


def test_generate_extreme(measure):
    batch = measure(lambda: cydoku.generate_many(10, seed=1, level="extreme", threads=1), 10)
    assert cydoku.rate_many(batch.values).values == ["extreme"] * 10

"""Ratings and steps are those of Sudoku Explainer."""

import pytest

import cydoku
from tests.explain.samples import HERE, rated, rows_in, specimens
from tests.samples import OTHER, PUZZLE, SOLUTION, pencil_marks


def test_ratings_equal_the_labels():
    assert cydoku.difficulty_many([*rated()]).values == [label[0] for label in rated().values()]


def test_first_steps_rate_as_labelled():
    hints = cydoku.hint_many([*rated()]).values
    found = [[max(step.difficulty for step in steps), steps[0].difficulty] for steps in hints]
    assert found == [label[1:] for label in rated().values()]


def test_steps_are_those_of_another_rater():
    def write(step):
        effects = [f"r{r + 1}c{c + 1}={digit}" for r, c, digit in step.placements]
        effects += [f"r{r + 1}c{c + 1}-{digit}" for r, c, digit in step.eliminations]
        return f"{step.difficulty}:{','.join(effects)}"

    for puzzle, *steps in rows_in(HERE / "steps.txt"):
        assert [*map(write, cydoku.explain(puzzle))] == steps


@pytest.mark.parametrize(
    ("puzzle", "rating"),
    [  # AI Escargot, by Arto Inkala, as rated on the enjoysudoku forum
        ("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..", 10.5),
        (SOLUTION, 0.0),
        ("." + SOLUTION[1:], 1.0),
    ],
)
def test_known_ratings(puzzle, rating):
    assert cydoku.difficulty(puzzle) == rating


def test_specimens_are_as_labelled():
    some = {p: label for p, label in specimens().items() if label[0] <= 9.6}
    assert cydoku.difficulty_many([*some]).values == [label[0] for label in some.values()]
    assert cydoku.rate_many([*specimens()]).values == [label[1] for label in specimens().values()]
    for steps, (*_, rare) in zip(cydoku.explain_many([*some]).values, some.values(), strict=True):
        assert set(rare) <= {step.technique for step in steps}


@pytest.mark.parametrize("puzzle", [PUZZLE, OTHER])
def test_marks_that_add_nothing_change_nothing(puzzle):
    notes = [{*range(1, 10)} if symbol == "." else int(symbol) for symbol in puzzle]
    assert cydoku.explain(notes) == cydoku.explain(puzzle)
    assert cydoku.difficulty(pencil_marks(puzzle)) >= 1.2


@pytest.mark.parametrize(("name", "share"), [("spread", 0.998), ("hardest", 0.95)])
def test_public_sets(request, name, share):
    if not (folder := request.config.getoption("--ratings")):
        pytest.skip("needs --ratings")
    puzzles, labels = zip(*rows_in(folder / f"{name}.txt"), strict=True)
    ratings = cydoku.difficulty_many(puzzles).values
    right = sum(rating == float(label) for rating, label in zip(ratings, labels, strict=True))
    assert right >= share * len(puzzles)
